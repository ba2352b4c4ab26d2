import type { shell as english } from '../en/shell.ts';

export const shell: Record<keyof typeof english, string> = {
  'shell.storage.unsaved':
    'La progression ne peut pas être enregistrée : le stockage du navigateur est bloqué ou plein. Vous pouvez continuer à jouer, et exporter une sauvegarde depuis les options.',
  'shell.storage.delayed':
    'La progression ne peut pas être enregistrée instantanément : une partie du stockage du navigateur est bloquée ou pleine. Le dernier coup avant la fermeture de la page peut être perdu.',
  'shell.storage.damaged':
    'Une sauvegarde endommagée a été mise de côté. Le reste de votre progression est intact. Les exports contiennent aussi la partie endommagée.',
  'shell.storage.newer':
    'Une partie de la progression vient d’une version plus récente du jeu et reste telle quelle. Rechargez la page pour mettre le jeu à jour.',
  'shell.noFullScreen': 'Ce navigateur ne permet pas le plein écran ici.',
  'shell.dismiss': 'Fermer',
  'shell.copyByHand': 'Copiez ce texte',
  'shell.ok': 'OK',
  'shell.updateWaiting':
    'Une nouvelle version est prête. Elle se chargera quand vous ferez une pause au menu.',
  'shell.loadFailed': 'Cette partie du jeu ne s’est pas chargée',
  'shell.loadFailed.advice': 'Vérifiez votre connexion, puis réessayez.',
  'shell.languageFailed':
    'Impossible de télécharger « {name} ». Une langue demande une connexion la première fois.',
  'shell.tryAgain': 'Réessayer',
  'shell.menu': 'Menu',
  'shell.unknownAddress': 'Il n’y a rien à cette adresse. Voici donc le menu.',
  'shell.unknownPad':
    'Le navigateur ne connaît pas les boutons de cette manette : le jeu l’ignore. Essayez son mode XInput.',
  'shell.muted': 'Le son est coupé.',
  'shell.unmuted': 'Le son est activé.',
  'shell.key.Escape': 'Échap',
  'shell.key.Delete': 'Suppr',
  'shell.key.Enter': 'Entrée',
  'shell.key.Backspace': 'Ret. arr.',
  'shell.key.Space': 'Espace',
  'shell.key.Home': 'Début',
  'shell.key.End': 'Fin',
  'shell.key.PageUp': 'PgPréc',
  'shell.key.PageDown': 'PgSuiv',
  'shell.key.Shift': 'Maj',
  'shell.key.Control': 'Ctrl',
  'shell.key.Command': 'Cmd',
  'shell.pad': '{button, select, Up {Haut} Down {Bas} Left {Gauche} Right {Droite} other {{button}}}',
  'shell.page.description':
    'Trois jeux de réflexion : poussez des lettres dans un labyrinthe pour former des mots, ramassez des masques, ou devinez le mot.',
  'shell.page.noStart': 'XorGramana n’a pas pu démarrer',
  'shell.page.fromFile':
    'Un navigateur ne lance pas le jeu directement depuis un fichier. Dans le dossier du jeu, exécutez « npm start » et ouvrez l’adresse affichée, ou placez ce dossier sur un serveur web.',
  'shell.page.notLoaded':
    'Une partie du jeu ne s’est pas chargée. Vérifiez votre connexion, puis rechargez la page. Si rien n’y fait, mettez votre navigateur à jour. Votre progression est intacte.',
  'shell.page.noScript': 'XorGramana a besoin de JavaScript.',
  'shell.clue': 'Piste',
};
