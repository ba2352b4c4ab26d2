// What the objects are called, what they do, and how a move is narrated.

const WAYS = '{axes, select, 1 {left or right} 2 {up or down} other {any way}}';
const DIRECTION = '{direction, select, left {left} right {right} up {up} other {down}}';
const GRAVITATES = '{direction, select, left {runs left} right {runs right} up {rises} other {falls}}';
const CELLS = '{count, plural, one {# cell} other {# cells}}';
const ORDER =
  '{order, select, upright {what is above goes first, then below, right and left} other {what is to the right goes first, then left, above and below}}';

export const objects = {
  // `id` is a name from the object table.
  'object.name': `{id, select,
    floor {floor} letter {letter {glyph}} wall {wall} blueShield {blue shield} redShield {red shield}
    horizontalField {horizontal force field} verticalField {vertical force field} mask {mask}
    topLeftPiece {top-left map piece} topRightPiece {top-right map piece}
    bottomLeftPiece {bottom-left map piece} bottomRightPiece {bottom-right map piece}
    teleport {teleport} exit {exit} wallSwitch {wall switch}
    fish {fish} chicken {chicken} hBomb {H-bomb} vBomb {V-bomb} doll {doll} other {{id}}}`,
  // In other languages the article depends on `id`.
  'object.the': '{id, select, other {the}} {name}',

  'behaviour.wall': 'Blocks everything. Only a blast can break it.',
  'behaviour.shield': 'You. A letter that is already on its way destroys it.',
  'behaviour.filter': `Can be entered only by moving ${WAYS}. Whatever enters uses it up. A sliding letter stops short of it.`,
  'behaviour.neededMask': 'Collect every one to open the exit.',
  'behaviour.propMask': 'Stops letters and holds them up, until you take it.',
  'behaviour.bonusMask': 'Gives {count, plural, one {# more move} other {# more moves}}.',
  'behaviour.mapPiece': 'Reveals its quarter of the map.',
  'behaviour.wallSwitch': 'Hides or shows the walls, which still block.',
  'behaviour.teleport': 'Carries a shield to the first free cell by the other one: right, up, left, down.',
  'behaviour.exit': 'Opens when every {needs, select, masks {mask is collected} other {word is spelt}}.',
  'behaviour.gravitates':
    '{direction, select, left {Runs left} right {Runs right} up {Rises} other {Falls}}.',
  'behaviour.pushable': `A push ${WAYS} moves it one cell.`,
  'behaviour.hardPush': `A push ${WAYS} sends it sliding.`,
  'behaviour.explodes':
    'Hit by something that falls, rises or runs, it blasts {axes, select, 1 {left and right} other {up and down}}.',
  'behaviour.flipsOneWay':
    'Turns into {horizontal} when pushed, or hit by something that falls, rises or runs.',
  'behaviour.flipsTwoWays':
    'Pushed, or hit by something that falls, rises or runs, it turns into {horizontal} sideways and into {vertical} up or down.',

  // `deeds` is a list of the phrases that follow.
  'narration.turn': '{actor} {deeds}.',
  'deed.teleport': 'teleports',
  'deed.step': `steps ${DIRECTION}`,
  'deed.slide': `slides ${DIRECTION} ${CELLS}`,
  'deed.gravity': `${GRAVITATES} ${CELLS}`,
  'deed.push': 'pushes {object}',
  'deed.flip': 'flips the {glyph} into {into}',
  'deed.setOff': 'sets off {object}',
  'deed.collected': 'collects {object}',
  'deed.usedUp': 'uses up {object}',
  'deed.crushed': 'destroys {object}',
  'deed.blasted': 'destroys {object}',
  'deed.entered': 'reaches {object}',
  'deed.toggleWalls': '{visible, select, true {shows} other {hides}} the walls',
  'deed.blocked': 'has its turn, but its way is blocked',
  'deed.refusedStep': `cannot go ${DIRECTION}`,
  'deed.refusedSwitch': 'is the only shield',

  'narration.met': 'The shields have met{opens, select, true {, and a gate opens} other {}}.',
  'narration.spelt': 'The word “{word}” is spelt{opens, select, true {, and a gate opens} other {}}.',
  'narration.exitOpened': 'The exit is open.',
  'narration.activated': '{shield} is active.',
  'narration.frees': 'That frees {objects}.',
  'narration.then': '{first}, then {next}',
  'narration.afterBlast': `After a blast set off by a letter that ${GRAVITATES}, ${ORDER}.`,
  'narration.behindLetter': `Behind a letter that ${GRAVITATES}, ${ORDER}.`,
  'narration.afterSidewaysStep': `After a sideways step, ${ORDER}.`,
  'narration.afterUprightStep': `After a step up or down, ${ORDER}.`,
} as const;
