import { DIRECTION_NAMES } from '../maze/directions';
import { kindOf, nameIdOf } from '../maze/objects';
import { RULE_SETS, type Rules } from '../maze/rule-sets';
import { t } from './translate';

/** For a name that starts a sentence or stands alone. */
export function withCapital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "letter f", or "fish" in an `xor` maze. */
export function nameOf(glyph: string, rules: Rules): string {
  return t('object.name', { id: nameIdOf(glyph, rules), glyph });
}

/** "Letter f". */
export function capitalNameOf(glyph: string, rules: Rules): string {
  return withCapital(nameOf(glyph, rules));
}

/** "the letter f". */
export function theObject(glyph: string, rules: Rules): string {
  return t('object.the', { id: nameIdOf(glyph, rules), name: nameOf(glyph, rules) });
}

/** Both forms of a name, since a translation may need the article where the English does not. */
export function namesOf(glyph: string, rules: Rules): { name: string; object: string } {
  return { name: nameOf(glyph, rules), object: theObject(glyph, rules) };
}

/** What an object does, in sentences made from its row of the object table. */
export function behaviourOf(glyph: string, rules: Rules): string {
  const kind = kindOf(glyph);
  if (!kind) return '';
  const { exitNeeds, movesPerMask } = RULE_SETS[rules];
  const { flips } = kind;
  return [
    kind.wall && t('behaviour.wall'),
    kind.shield && t('behaviour.shield'),
    kind.filter && t('behaviour.filter', { axes: kind.filter }),
    kind.mask && exitNeeds === 'masks' && t('behaviour.neededMask'),
    kind.mask && movesPerMask > 0 && t('behaviour.bonusMask', { count: movesPerMask }),
    kind.mapPiece && t('behaviour.mapPiece'),
    kind.wallSwitch && t('behaviour.wallSwitch'),
    kind.teleport && t('behaviour.teleport'),
    kind.exit && t('behaviour.exit', { needs: exitNeeds }),
    kind.gravitates && t('behaviour.gravitates', { direction: DIRECTION_NAMES[kind.gravitates] }),
    kind.pushable && t('behaviour.pushable', { axes: kind.pushable }),
    kind.hardPush && t('behaviour.hardPush', { axes: kind.hardPush }),
    kind.explodes && t('behaviour.explodes', { axes: kind.explodes }),
    flips &&
      t(flips.horizontal === flips.vertical ? 'behaviour.flipsOneWay' : 'behaviour.flipsTwoWays', flips),
  ]
    .filter(Boolean)
    .join(' ');
}
