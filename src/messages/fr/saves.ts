import type { saves as english } from '../en/saves';

export const saves: Record<keyof typeof english, string> = {
  'saves.mayBeErased':
    'Ce navigateur peut effacer votre progression après une semaine d’absence. Par prudence, installez le jeu (Partager, puis Sur l’écran d’accueil ou Ajouter au Dock), ou exportez une sauvegarde depuis les options.',
  'saves.notStoredHeading':
    '{count, plural, one {# élément n’est pas enregistré} other {# éléments ne sont pas enregistrés}}',
  'saves.notStored':
    'Le stockage du navigateur est bloqué ou plein. Ce qui figure ici fonctionne tant que la page reste ouverte, et le jeu continue d’essayer de l’enregistrer. Gardez le fichier, et libérez de la place ou retirez les labyrinthes auxquels vous ne jouez plus.',
  'saves.notStoredYet': 'Reste à enregistrer : {list}. Le jeu continue d’essayer.',
  'saves.tryAgain': 'Réessayer',
  'saves.close': 'Fermer',
  'saves.allStored': 'Tout est maintenant enregistré.',
  'saves.record':
    '{what, select, imported {Le labyrinthe « {title} »} group {Le recueil « {title} »} game {Votre partie de « {title} »} wins {Vos victoires dans « {title} »} drafts {Le brouillon « {title} »} settings {Vos réglages} met {Les démonstrations déjà vues} made {Les salles que vous avez créées} daily {Vos salles du jour} motus {Votre progression à Motus} other {{key}}}',

  'backup.refused': 'Cette sauvegarde n’a pas été importée',
  'backup.unchanged': 'Rien n’a été modifié.',
  'backup.tooLarge': 'Le fichier dépasse la limite de 20 Mo.',
  'backup.notJson':
    'Ce n’est pas une sauvegarde, ou elle est tronquée : le fichier n’est pas du JSON lisible.',
  'backup.foreign': 'Ce n’est pas une sauvegarde de XorGramana.',
  'backup.newer':
    'Elle vient d’une version plus récente du jeu. Rechargez la page pour le mettre à jour, puis réessayez.',
  'backup.unknownRecord': 'Cette version du jeu ne connaît pas son entrée « {name} ».',
  'backup.damagedRecord': 'Son entrée « {name} » est endommagée.',
  'backup.merged': 'La sauvegarde est fusionnée. Elle a apporté {list}.',
  'backup.nothingNew': 'La sauvegarde est fusionnée. Elle ne contenait rien de nouveau.',
  'backup.brought':
    '{what, select, wins {des victoires dans {count, plural, one {# labyrinthe} other {# labyrinthes}}} game {{count, plural, one {# partie} other {# parties}}} imported {{count, plural, one {# labyrinthe} other {# labyrinthes}}} group {{count, plural, one {# recueil} other {# recueils}}} drafts {{count, plural, one {# brouillon} other {# brouillons}}} daily {{count, plural, one {# salle} other {# salles}} du jour} made {{count, plural, one {# salle créée} other {# salles créées}} par vous} settings {des réglages} motus {votre progression à Motus} other {d’autres progrès}}',
  'backup.choices': 'Ce qui a été gardé',
  'backup.gameFromBackup':
    '« {title} » : la partie de la sauvegarde continue, au coup {moves}. Celle d’ici en était au coup {other}.',
  'backup.gameFromHere':
    '« {title} » : la partie d’ici continue, au coup {moves}. Celle de la sauvegarde en était au coup {other}.',
  'backup.settingsTaken': 'Réglages repris de la sauvegarde : {list}.',
  'backup.settingsKept': 'Réglages qui restent comme vous les avez choisis ici : {list}.',
  'backup.setting':
    '{name, select, threshold {défilement} viewSize {taille de la vue} speed {vitesse des animations} arrows {flèches sur les tuiles} xorLetters {objets de Xor} volume {volume} muted {son} motion {animations réduites} highContrast {contraste élevé} warnWhenLost {alerte de partie perdue} previewPushes {aperçu des poussées} bareMap {carte sobre} touchPad {croix à l’écran} replaySpeed {vitesse du replay} keys {touches} language {langue} other {{name}}}',

  'open.dropHint': 'Déposez des labyrinthes, un replay ou une sauvegarde pour les ouvrir',
  'open.ok': 'OK',
  'open.about': '{file} : {text}',
  'open.unreadable': 'Le navigateur n’a pas pu le lire. C’est peut-être un dossier, ou il a été déplacé.',
  'open.refused':
    '{total, plural, one {Ce fichier n’a pas été ouvert} other {{count, plural, one {# fichier sur {total} n’a pas été ouvert} other {# fichiers sur {total} n’ont pas été ouverts}}}}',
  'open.opened': '{count, plural, one {# labyrinthe ouvert} other {# labyrinthes ouverts}}.',
  'open.openedPack':
    'Le recueil « {name} » est ouvert, avec {count, plural, one {# labyrinthe} other {# labyrinthes}}.',
  'open.replayStops': 'Le replay s’arrête avant la fin. {fault}',
};
