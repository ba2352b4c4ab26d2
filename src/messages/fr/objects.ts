import type { objects as english } from '../en/objects';

const WAYS = '{axes, select, 1 {à l’horizontale} 2 {à la verticale} other {dans n’importe quel sens}}';
const DIRECTION =
  '{direction, select, left {à gauche} right {à droite} up {vers le haut} other {vers le bas}}';
const GRAVITATES = '{direction, select, left {file à gauche} right {file à droite} up {monte} other {tombe}}';
const CELLS = '{count, plural, one {d’une case} other {de # cases}}';
const ORDER =
  '{order, select, upright {le dessus passe d’abord, puis le dessous, la droite et la gauche} other {la droite passe d’abord, puis la gauche, le dessus et le dessous}}';

export const objects: Record<keyof typeof english, string> = {
  'object.name': `{id, select,
    floor {sol} letter {lettre {glyph}} wall {mur} blueShield {bouclier bleu} redShield {bouclier rouge}
    horizontalField {champ de force horizontal} verticalField {champ de force vertical}
    mask {masque} topLeftPiece {morceau de carte nord-ouest}
    topRightPiece {morceau de carte nord-est} bottomLeftPiece {morceau de carte sud-ouest}
    bottomRightPiece {morceau de carte sud-est} teleport {téléporteur}
    exit {sortie} wallSwitch {interrupteur} fish {poisson} chicken {poulet}
    hBomb {bombe H} vBomb {bombe V} doll {poupée} other {{id}}}`,
  'object.the':
    '{id, select, letter {la } exit {la } hBomb {la } vBomb {la } doll {la } wallSwitch {l’} other {le }}{name}',

  'behaviour.wall': 'Arrête tout. Seule une explosion peut le briser.',
  'behaviour.shield': 'C’est vous. Une lettre déjà lancée le détruit.',
  'behaviour.filter': `On n’y entre qu’en avançant ${WAYS}. Ce qui y entre le fait disparaître. Une lettre qui glisse s’arrête devant.`,
  'behaviour.neededMask': 'Ramassez-les tous pour ouvrir la sortie.',
  'behaviour.propMask': 'Arrête et retient les lettres, jusqu’à ce que vous le preniez.',
  'behaviour.bonusMask': 'Donne {count, plural, one {# coup} other {# coups}} de plus.',
  'behaviour.mapPiece': 'Révèle son quart de la carte.',
  'behaviour.wallSwitch': 'Cache ou montre les murs, qui bloquent toujours.',
  'behaviour.teleport':
    'Envoie un bouclier sur la première case libre près de l’autre téléporteur : à droite, en haut, à gauche, en bas.',
  'behaviour.exit':
    'S’ouvre quand tous les {needs, select, masks {masques sont ramassés} other {mots sont formés}}.',
  'behaviour.gravitates':
    '{direction, select, left {File à gauche} right {File à droite} up {Monte} other {Tombe}}.',
  'behaviour.pushable': `Avance d’une case à chaque poussée ${WAYS}.`,
  'behaviour.hardPush': `Glisse après une poussée ${WAYS}.`,
  'behaviour.explodes':
    'Au choc de ce qui tombe, monte ou file, explose {axes, select, 1 {à gauche et à droite} other {en haut et en bas}}.',
  'behaviour.flipsOneWay':
    'Devient {horizontal} à chaque poussée, ou au choc de ce qui tombe, monte ou file.',
  'behaviour.flipsTwoWays':
    'À chaque poussée, ou au choc de ce qui tombe, monte ou file, devient {horizontal} à l’horizontale et {vertical} à la verticale.',

  'narration.turn': '{actor} {deeds}.',
  'deed.teleport': 'se téléporte',
  'deed.step': `fait un pas ${DIRECTION}`,
  'deed.slide': `glisse ${DIRECTION} ${CELLS}`,
  'deed.gravity': `${GRAVITATES} ${CELLS}`,
  'deed.push': 'pousse {object}',
  'deed.flip': 'change le {glyph} en {into}',
  'deed.setOff': 'fait exploser {object}',
  'deed.collected': 'ramasse {object}',
  'deed.usedUp': 'dissipe {object}',
  'deed.crushed': 'détruit {object}',
  'deed.blasted': 'détruit {object}',
  'deed.entered': 'atteint {object}',
  'deed.toggleWalls': '{visible, select, true {montre} other {cache}} les murs',
  'deed.blocked': 'a son tour, mais la voie est bloquée',
  'deed.refusedStep': `ne peut pas aller ${DIRECTION}`,
  'deed.refusedSwitch': 'est le seul bouclier',

  'narration.met': 'Les boucliers se sont rejoints{opens, select, true {, et une grille s’ouvre} other {}}.',
  'narration.spelt': 'Le mot « {word} » est formé{opens, select, true {, et une grille s’ouvre} other {}}.',
  'narration.exitOpened': 'La sortie est ouverte.',
  'narration.activated': '{shield} est actif.',
  'narration.frees': 'Cela libère {objects}.',
  'narration.then': '{first}, puis {next}',
  'narration.afterBlast': `Après une explosion causée par une lettre qui ${GRAVITATES}, ${ORDER}.`,
  'narration.behindLetter': `Derrière une lettre qui ${GRAVITATES}, ${ORDER}.`,
  'narration.afterSidewaysStep': `Après un pas de côté, ${ORDER}.`,
  'narration.afterUprightStep': `Après un pas vers le haut ou le bas, ${ORDER}.`,
};
