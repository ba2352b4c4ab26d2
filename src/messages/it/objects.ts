import type { objects as english } from '../en/objects';

const WAYS = '{axes, select, 1 {in orizzontale} 2 {in verticale} other {in qualsiasi direzione}}';
const DIRECTION = '{direction, select, left {a sinistra} right {a destra} up {in su} other {in giù}}';
const GRAVITATES =
  '{direction, select, left {corre a sinistra} right {corre a destra} up {sale} other {cade}}';
const CELLS = '{count, plural, one {di una casella} other {di # caselle}}';
const ORDER =
  '{order, select, upright {passa prima ciò che sta sopra, poi sotto, a destra e a sinistra} other {passa prima ciò che sta a destra, poi a sinistra, sopra e sotto}}';

export const objects: Record<keyof typeof english, string> = {
  'object.name': `{id, select,
    floor {pavimento} letter {lettera {glyph}} wall {muro} blueShield {scudo blu} redShield {scudo rosso}
    horizontalField {campo di forza orizzontale} verticalField {campo di forza verticale}
    mask {maschera} topLeftPiece {pezzo di mappa di nord-ovest}
    topRightPiece {pezzo di mappa di nord-est} bottomLeftPiece {pezzo di mappa di sud-ovest}
    bottomRightPiece {pezzo di mappa di sud-est} teleport {teletrasporto}
    exit {uscita} wallSwitch {interruttore} fish {pesce} chicken {pollo}
    hBomb {bomba H} vBomb {bomba V} doll {bambola} other {{id}}}`,
  'object.the':
    '{id, select, letter {la } mask {la } hBomb {la } vBomb {la } doll {la } blueShield {lo } redShield {lo } exit {l’} wallSwitch {l’} other {il }}{name}',

  'behaviour.wall': 'Blocca tutto. Solo un’esplosione può abbatterlo.',
  'behaviour.shield': 'Sei tu. Una lettera già in moto lo distrugge.',
  'behaviour.filter': `Ci si entra solo muovendosi ${WAYS}. Ciò che entra lo consuma. Una lettera che scivola si ferma prima.`,
  'behaviour.neededMask': 'Raccoglile tutte per aprire l’uscita.',
  'behaviour.propMask': 'Ferma e sostiene le lettere, finché non la prendi.',
  'behaviour.bonusMask': 'Dà {count, plural, one {# mossa} other {# mosse}} in più.',
  'behaviour.mapPiece': 'Rivela il suo quarto di mappa.',
  'behaviour.wallSwitch': 'Nasconde o mostra i muri, che bloccano comunque.',
  'behaviour.teleport':
    'Porta uno scudo sulla prima casella libera accanto all’altro teletrasporto: a destra, sopra, a sinistra, sotto.',
  'behaviour.exit':
    'Si apre quando hai {needs, select, masks {raccolto tutte le maschere} other {composto tutte le parole}}.',
  'behaviour.gravitates':
    '{direction, select, left {Corre a sinistra} right {Corre a destra} up {Sale} other {Cade}}.',
  'behaviour.pushable': `Si sposta di una casella a ogni spinta ${WAYS}.`,
  'behaviour.hardPush': `Scivola dopo una spinta ${WAYS}.`,
  'behaviour.explodes':
    'All’urto di qualcosa che cade, sale o corre, esplode {axes, select, 1 {a sinistra e a destra} other {in alto e in basso}}.',
  'behaviour.flipsOneWay': 'Diventa {horizontal} se spinta, o se colpita da qualcosa che cade, sale o corre.',
  'behaviour.flipsTwoWays':
    'Se spinta, o colpita da qualcosa che cade, sale o corre, diventa {horizontal} in orizzontale e {vertical} in verticale.',

  'narration.turn': '{actor} {deeds}.',
  'deed.teleport': 'si teletrasporta',
  'deed.step': `fa un passo ${DIRECTION}`,
  'deed.slide': `scivola ${DIRECTION} ${CELLS}`,
  'deed.gravity': `${GRAVITATES} ${CELLS}`,
  'deed.push': 'spinge {object}',
  'deed.flip': 'ribalta la {glyph} in {into}',
  'deed.setOff': 'fa esplodere {object}',
  'deed.collected': 'raccoglie {object}',
  'deed.usedUp': 'consuma {object}',
  'deed.crushed': 'distrugge {object}',
  'deed.blasted': 'distrugge {object}',
  'deed.entered': 'raggiunge {object}',
  'deed.toggleWalls': '{visible, select, true {mostra} other {nasconde}} i muri',
  'deed.blocked': 'è di turno, ma ha la strada bloccata',
  'deed.refusedStep': `non può andare ${DIRECTION}`,
  'deed.refusedSwitch': 'è l’unico scudo',

  'narration.met': 'Gli scudi si sono incontrati{opens, select, true { e un cancello si apre} other {}}.',
  'narration.spelt': 'La parola «{word}» è composta{opens, select, true { e un cancello si apre} other {}}.',
  'narration.exitOpened': 'L’uscita è aperta.',
  'narration.activated': '{shield} è attivo.',
  'narration.frees': 'Questo libera {objects}.',
  'narration.then': '{first}, poi {next}',
  'narration.afterBlast': `Dopo un’esplosione causata da una lettera che ${GRAVITATES}, ${ORDER}.`,
  'narration.behindLetter': `Dietro una lettera che ${GRAVITATES}, ${ORDER}.`,
  'narration.afterSidewaysStep': `Dopo un passo di lato, ${ORDER}.`,
  'narration.afterUprightStep': `Dopo un passo in su o in giù, ${ORDER}.`,
};
