import type { files as english } from '../en/files';

export const files: Record<keyof typeof english, string> = {
  'problem.size':
    'Le plateau fait {width}×{height}, mais un labyrinthe va de {least}×{least} à {most}×{most}.',
  'problem.raggedFirstRow':
    'Les rangées sont inégales : celle-ci a {length, plural, one {# case} other {# cases}}, et les autres en ont {expected}.',
  'problem.raggedRow':
    'Les rangées sont inégales : celle-ci a {length, plural, one {# case} other {# cases}}, et la première en a {expected}.',
  'problem.unknownGlyph': 'Cette case contient quelque chose que le jeu ne connaît pas.',
  'problem.holeInBorder': 'Il y a un trou dans la bordure, qui doit être toute en murs.',
  'problem.foreignLetter':
    'Un labyrinthe Xor n’a pas de lettre {glyph} : il n’utilise que des poissons, des poulets, des bombes et des poupées.',
  'problem.extraShield': 'Il y a plus d’un bouclier {shield, select, 1 {bleu} other {rouge}}.',
  'problem.noShield': 'Il n’y a pas de bouclier : il faut le bleu, le rouge, ou les deux.',
  'problem.absentStart':
    'Le bouclier {shield, select, 1 {bleu} other {rouge}} doit commencer, mais il n’est pas dans le labyrinthe.',
  'problem.teleports':
    'Il {count, plural, one {n’y a qu’un téléporteur} other {y a # téléporteurs}} : il en faut deux, ou aucun.',
  'problem.noExit': 'Il n’y a pas de sortie.',
  'problem.moves': 'La limite de coups doit être un nombre entier de 1 à {most, number}.',
  'problem.foreignWord': 'Un labyrinthe Xor n’a pas de mots.',
  'problem.spelling': 'Un mot s’écrit avec les lettres de a à z, et * pour un bouclier.',
  'problem.wordOffGrid': 'Le mot en {cell} dépasse du plateau.',
  'problem.gate': 'La grille en {cell} n’est pas un champ de force.',
  'problem.tipOffGrid': 'La case {cell} du conseil est hors du plateau.',
  'problem.roomOffGrid': 'La case {cell} de la salle est hors du plateau.',

  'problemInFile.unknownGlyph':
    'Symbole inconnu : {look, select, tab {une tabulation} hidden {le caractère U+{hex}} other {"{glyph}"}}.',
  'problemInFile.foreignLetter':
    'Un labyrinthe {rules} n’a pas de lettre "{glyph}" : il n’utilise que {letters}.',
  'problemInFile.extraShield': 'Il y a plus d’un bouclier {shield}.',
  'problemInFile.noShield': 'Il n’y a pas de bouclier : il faut un 1, un 2, ou les deux.',
  'problemInFile.absentStart': 'Le bouclier {shield} doit commencer, mais il n’est pas sur le plateau.',
  'problemInFile.noExit': 'Il n’y a pas de sortie (>).',
  'problemInFile.foreignWord': 'Un labyrinthe xor n’a pas de mots.',
  'problemInFile.gate': 'La grille en {cell} n’est pas un champ de force (- ou |).',

  'moveFault.refused':
    'Le coup {number} ({move}) est refusé : le bouclier ne peut pas aller {move, select, l {à gauche} r {à droite} u {en haut} other {en bas}}.',
  'moveFault.noOtherShield': 'Le coup {number} ({move}) est refusé : il n’y a pas d’autre bouclier.',
  'moveFault.noShieldLeft': 'Le coup {number} fait perdre la partie : il ne reste aucun bouclier.',
  'moveFault.noMovesLeft': 'Le coup {number} fait perdre la partie : il ne reste aucun coup.',

  'fault.placed': 'ligne {line}, colonne {column} : {reason}',
  'fault.tooLarge': 'Le fichier dépasse la limite de 1 Mo.',
  'fault.empty': 'Le fichier est vide.',
  'fault.notText': 'Ce n’est pas un fichier texte, donc pas un labyrinthe.',
  'fault.backup': 'C’est une sauvegarde de parties, pas un labyrinthe. Ouvrez-la depuis le menu du jeu.',
  'fault.xorCursesReplay':
    'C’est un replay de XorCurses, qui contient des coups mais aucun labyrinthe. Les labyrinthes sont dans le dossier maps de XorCurses.',
  'fault.xorCursesOther':
    'C’est un fichier de XorCurses sans labyrinthe, comme un replay ou des scores. Les labyrinthes sont dans son dossier maps.',
  'fault.chromaPosition':
    'C’est une position enregistrée par Chroma en cours de partie. Ouvrez le niveau lui-même.',
  'fault.severalMazes': 'C’est un recueil de {count, number} labyrinthes, alors qu’il en faut un seul.',
  'fault.tooManyMazes': 'Le fichier dépasse la limite de {limit, number} labyrinthes.',

  'fault.notKeyValue': 'Il faut "clé: valeur", et non {found}.',
  'fault.repeatedKey': '"{key}" figure déjà à la ligne {line}.',
  'fault.badChoice': '"{key}" doit valoir {others} ou {last}, et non {found}.',
  'fault.badNumber':
    '"{key}" doit être un nombre entier de {least} à {most}, tout en chiffres, et non {found}.',
  'fault.badMove': 'Le coup {number} est {found}, mais un coup s’écrit l, r, u, d ou s.',
  'fault.tooManyMoves': 'La liste dépasse la limite de {limit, number} coups.',
  'fault.strayClue': 'Une définition doit avoir sa propre ligne "word" au-dessus d’elle.',
  'fault.newerReplay': 'Ce replay a été enregistré par une version plus récente du jeu.',
  'fault.unexpected': 'Il faut ici {wanted}, et non {found}. Écrivez par exemple : {example}',
  'fault.lineEnds': 'Il faut ici {wanted}, mais la ligne s’arrête. Écrivez par exemple : {example}',
  'fault.wanted':
    '{part, select, spelling {un mot} cell {une case sous la forme x,y} direction {"across" ou "down"} other {"{part}"}}',
  'fault.example':
    '{key, select, word {word: rat at 1,3 across opens 6,2} other {{key}: 1,1 to 8,5 Poussez le a vers la droite.}}',

  'fault.missingKey': 'Il manque la ligne "{key}:".',
  'fault.rowsWithoutGrid':
    'Les rangées du labyrinthe doivent suivre une ligne "grid:". Un commentaire commence par un point-virgule.',
  'fault.rowsBesideGrid': 'Les rangées commencent à la ligne qui suit "grid:".',
  'fault.noRows': 'Le plateau n’a aucune rangée.',
  'fault.gridNotLast': 'Le plateau vient en dernier : placez cette ligne au-dessus de "grid:".',
  'fault.blankInGrid': 'Il y a une ligne vide au milieu du plateau.',
  'fault.unknownSymbol': 'Symbole inconnu : {found}.',

  'fault.otherChromaGame': 'Ce niveau de Chroma n’a pas de "mode: xor" : il appartient à un autre jeu.',
  'fault.badSize': 'Écrivez la taille ainsi : "size: 32 32".',
  'fault.wrongSize': 'La taille annoncée est {width}×{height}, mais les rangées font {columns}×{rows}.',
  'fault.noData': 'Il n’y a aucune rangée après "data:".',

  'fault.cutShort': 'Le fichier est tronqué.',
  'fault.rowsCutShort': 'Le fichier est tronqué : il a {count} de ses {expected} rangées.',
  'fault.positionsCutShort':
    'Le fichier est tronqué : {expected} positions doivent suivre les rangées, pour les caméras et les morceaux de carte.',
  'fault.badPosition': 'Il faut une position "x y" après les {rows} rangées, et non {found}.',
  'fault.rowLength':
    'Les rangées sont inégales : celle-ci a {length, plural, one {# case} other {# cases}}, et chacune doit en avoir {expected}.',
  'fault.lineLength':
    'Cette ligne a {length, plural, one {# caractère} other {# caractères}}, et chacune doit en avoir {expected}.',
  'fault.checksum': 'La somme de contrôle ne correspond pas : cette ligne est endommagée.',
  'fault.notHex': 'Il faut un chiffre hexadécimal, et non {found}.',

  'fault.linkDamaged': 'Le lien est abîmé : certains de ses caractères ont changé en route.',
  'fault.linkTooLarge': 'Le lien dépasse la limite de 1 Mo par labyrinthe.',
  'fault.linkNewer':
    'Le lien vient d’une version plus récente du jeu. Rechargez la page pour le mettre à jour.',
  'fault.linkMissing': 'Le lien est coupé : il en manque presque tout.',
  'fault.linkCutOff':
    'Le lien est coupé : il lui manque {count, plural, one {# caractère} other {# caractères}}.',
  'fault.linkUnplayable': 'Le lien ne contient pas de labyrinthe jouable. {reason}',

  'fault.writtenTooLarge': 'Le fichier dépasserait la limite de 1 Mo, et ne pourrait plus être ouvert.',
  'fault.writtenTooManyMoves':
    'Un fichier peut contenir {limit, number} coups, et cette partie en a davantage.',
  'fault.writtenTooManyMazes':
    'Un recueil peut contenir {limit, number} labyrinthes, et celui-ci en a davantage.',
  'fault.writtenNoMazes': 'Un recueil doit contenir au moins un labyrinthe.',

  'fileWarning.unknownKey': 'La clé inconnue {found} est ignorée.',
  'fileWarning.joinedKey':
    'Cette ligne ressemble à la clé "{key}", mais elle est en retrait : elle a donc été rattachée à la ligne "{above}" qui précède.',
  'fileWarning.solutionFails': 'La solution ne gagne pas : le labyrinthe n’a donc pas d’objectif.',
};
