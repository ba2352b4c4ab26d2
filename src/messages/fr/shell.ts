import type { Catalogue } from '../translate';

export const shell = {
  'shell.storage.unsaved':
    'La progression ne peut pas être enregistrée : le stockage du navigateur est bloqué ou plein. Vous pouvez continuer à jouer.',
  'shell.storage.delayed':
    'La progression ne peut pas être enregistrée instantanément : une partie du stockage du navigateur est bloquée ou pleine. Le dernier coup avant la fermeture de la page peut être perdu.',
  'shell.storage.damaged':
    'Une sauvegarde endommagée a été mise de côté. Le reste de votre progression est intact.',
  'shell.storage.newer':
    'Une partie de la progression vient d’une version plus récente du jeu et reste telle quelle. Rechargez la page.',
  'shell.noFullScreen': 'Ce navigateur ne permet pas le plein écran ici.',
  'shell.dismiss': 'Fermer',
  'shell.ok': 'OK',
  'shell.updateWaiting':
    'Une nouvelle version est prête. Elle se chargera quand vous ferez une pause au menu.',
  'shell.unknownPad':
    'Le navigateur ne connaît pas les boutons de cette manette : le jeu l’ignore. Essayez son mode XInput.',
  'shell.muted': 'Le son est coupé.',
  'shell.unmuted': 'Le son est activé.',
  'shell.key.Escape': 'Échap',
  'shell.key.Delete': 'Suppr',
  'shell.key.Enter': 'Entrée',
  'shell.key.Backspace': 'Retour',
  'shell.key.Space': 'Espace',
  'shell.key.Home': 'Début',
  'shell.key.End': 'Fin',
  'shell.key.PageUp': 'PgPréc',
  'shell.key.PageDown': 'PgSuiv',
  'shell.key.Shift': 'Maj',
  'shell.key.Control': 'Ctrl',
  'shell.key.Command': 'Cmd',
} satisfies Catalogue;
