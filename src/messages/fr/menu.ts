import type { menu as english } from '../en/menu';

export const menu: Record<keyof typeof english, string> = {
  'pack.xorgramana.name': 'XorGramana',
  'pack.xorgramana.blurb':
    'Poussez, lâchez, retournez et faites sauter des lettres pour former des mots, puis sortez.',
  'pack.xorgramana.ending':
    'La dernière grille s’efface et, pour la première fois, rien ne tombe. Chaque lettre est à sa place. Les deux boucliers sortent au grand jour, côte à côte, sans plus un mot à former.',
  'pack.xor.name': 'Xor',
  'pack.xor.blurb': 'Ramassez tous les masques, puis sortez, selon les règles de 1987.',
  'pack.xor.footnote':
    'Pour jouer aux 15 labyrinthes originaux de 1987, choisissez Ouvrir et prenez leurs fichiers (.xcm ou .txt) dans le dossier maps/ de votre copie de XorCurses. Ils resteront dans Vos labyrinthes.',
  'pack.xor.ending':
    'Le dernier masque tombe, et derrière lui il n’y a que la porte ouverte. Les poissons ne bougent plus, les poulets se perchent. Les deux boucliers partent ensemble, et le silence gagne les labyrinthes.',
  'pack.imported.name': 'Vos labyrinthes',
  'pack.imported.blurb': 'Les labyrinthes que vous avez ouverts ou reçus.',
  'pack.imported.footnote':
    'Choisissez Ouvrir, ou déposez des fichiers sur cette page, pour ajouter des fichiers .maze, XorCurses ou Chroma. Vous pouvez en prendre plusieurs à la fois.',

  'menu.mazes': 'Labyrinthes',
  'menu.sets': 'Série de labyrinthes',
  'menu.more': 'Plus',
  'menu.motus': 'Motus',
  'menu.editor': 'Éditeur',
  'menu.open': 'Ouvrir',
  'menu.picker': 'Ouvrir des labyrinthes ou un replay',
  'menu.options': 'Options',
  'menu.help': 'Aide',
  'menu.solvedCount': '{solved} sur {total}',
  'menu.seeEnding': 'Voir la fin',
  'menu.quitTo': 'Retour au menu',
  'menu.partFailed': 'Cette partie du jeu ne s’est pas chargée',
  'menu.partFailedAdvice': 'Vérifiez votre connexion, puis rechargez la page.',
  'menu.numbered': '{number}. {title}',
  'menu.untitled': 'Sans titre',
  'menu.unnamedPack': 'Mes labyrinthes',
  'menu.best': '{helped, select, true {Record : {moves}, avec aide} other {Record : {moves}}}',
  'menu.solvedEarlier': 'Résolu sur une version antérieure',
  'menu.underWay': '{status, select, lost {Perdu au coup {moves}} other {En cours, au coup {moves}}}',
  'menu.par': 'Objectif {par}',
  'menu.medal': 'Médaille',
  'menu.solved': 'Résolu',
  'menu.watchBest': 'Revoir votre meilleure partie de « {title} »',
  'menu.removeNamed': 'Retirer « {title} »',
  'menu.removeQuestion': 'Retirer « {title} » ?',
  'menu.removeWarning': 'Votre progression y sera effacée aussi. Le fichier d’origine reste intact.',
  'menu.removePack': 'Retirer le recueil « {name} »',
  'menu.removePackWarning':
    '{count, plural, one {Son labyrinthe sera retiré} other {Ses # labyrinthes seront retirés}}, avec votre progression. Le fichier d’origine reste intact.',
  'menu.remove': 'Retirer',
  'menu.keep': 'Garder',

  'open.outdatedReplay': 'Ce replay date d’une version antérieure du labyrinthe, et se joue sur celle-ci.',

  'link.shared': 'Un labyrinthe partagé',
  'link.sharedBy': 'Un labyrinthe partagé, signé {author}',
  'link.differs': 'Vous avez gardé une autre version de ce labyrinthe',
  'link.keep': 'Le garder',
  'link.kept': 'Il est gardé dans le menu, sous « {set} ».',
  'link.update': 'Le mettre à jour',
  'link.updated': 'Votre copie est à jour, et votre progression est conservée.',
  'link.watch': 'Voir son replay',
  'link.editCopy': 'Modifier',
  'link.copy': 'Copier un lien',
  'link.refused': 'Ce lien ne s’est pas ouvert',
  'link.refusedAdvice': 'Redemandez le lien, ou demandez le labyrinthe sous forme de fichier.',

  'ending.tiles': 'libres',
  'ending.heading': 'Vous avez terminé {name}',
  'ending.totals':
    '{mazes, plural, one {# labyrinthe} other {# labyrinthes}} en {moves, plural, one {# coup} other {# coups}}, avec {medals, plural, one {# médaille} other {# médailles}}.',
  'ending.medalsLeft': 'Chaque labyrinthe offre une médaille à qui atteint son objectif.',
  'ending.nothingLeft': 'Il ne reste plus à vaincre qu’un labyrinthe de votre invention.',
  'ending.thanks': 'Merci d’avoir joué.',
  'ending.menu': 'Menu',
  'ending.makeMaze': 'Créer un labyrinthe',
};
