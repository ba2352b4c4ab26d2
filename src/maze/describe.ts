import { BOTH_AXES, DIRECTION_NAMES, DOWN, HORIZONTAL, UP, type Direction } from './directions';
import type { Rules } from './maze';
import { kindOf, type ObjectKind } from './objects';
import { RULE_SETS } from './rule-sets';

/** "letter f", or "fish" in an `xor` maze. */
export function nameOf(glyph: string, rules: Rules): string {
  const kind = kindOf(glyph);
  if (!kind) return 'floor';
  return kind.name ?? (RULE_SETS[rules].hasCreatures ? kind.xorName : undefined) ?? `letter ${glyph}`;
}

/** "falls", "rises", "runs left" or "runs right". */
export function gravityVerb(direction: Direction): string {
  if (direction === DOWN) return 'falls';
  return direction === UP ? 'rises' : `runs ${DIRECTION_NAMES[direction]}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}

function ways(axes: number): string {
  if (axes === BOTH_AXES) return 'any way';
  return axes === HORIZONTAL ? 'left or right' : 'up or down';
}

function flipSentence({ horizontal, vertical }: NonNullable<ObjectKind['flips']>): string {
  return horizontal === vertical
    ? `Turns into ${horizontal} when pushed or hit.`
    : `Pushed or hit, it turns into ${horizontal} sideways and into ${vertical} up or down.`;
}

/** What an object does, in sentences made from its row of the object table. */
export function behaviourOf(glyph: string, rules: Rules): string {
  const kind = kindOf(glyph);
  if (!kind) return '';
  const { exitNeeds, movesPerMask } = RULE_SETS[rules];
  return [
    kind.wall && 'Blocks everything. Only a blast can break it.',
    kind.shield && 'You. A letter that is already on its way destroys it.',
    kind.filter && `Can be entered only by moving ${ways(kind.filter)}. Whatever enters uses it up.`,
    kind.mask &&
      (exitNeeds === 'masks' ? 'Collect every one to open the exit.' : `Gives ${movesPerMask} more moves.`),
    kind.mapPiece && 'Reveals its quarter of the map.',
    kind.wallSwitch && 'Hides or shows the walls, which still block.',
    kind.teleport && 'Carries a shield to the first free cell by the other one: right, up, left, down.',
    kind.exit && `Opens when every ${exitNeeds === 'masks' ? 'mask is collected' : 'word is spelt'}.`,
    kind.gravitates && `${capitalised(gravityVerb(kind.gravitates))}.`,
    kind.pushable && `A push ${ways(kind.pushable)} moves it one cell.`,
    kind.hardPush && `A push ${ways(kind.hardPush)} sends it sliding.`,
    kind.explodes && `When hit, it blasts ${ways(kind.explodes).replace(' or ', ' and ')}.`,
    kind.flips && flipSentence(kind.flips),
  ]
    .filter(Boolean)
    .join(' ');
}
