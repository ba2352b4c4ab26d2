import { lossesBetween } from '../../editor/losses';
import type { Maze } from '../../maze/maze';
import { listOf, t } from '../../messages/translate';
import { toast } from '../../ui/messages';

const MOST_WORDS_NAMED = 3;

/** Says which words, gates, tips and rooms an edit took with it. */
export function reportLosses(before: Maze, after: Maze): void {
  const losses = lossesBetween(before, after);
  if (!losses) return;
  const words =
    losses.words.length > MOST_WORDS_NAMED
      ? [t('editor.lost.words', { count: losses.words.length })]
      : losses.words.map((spelling) => t('editor.lost.word', { spelling }));
  const others = (['gates', 'tips', 'rooms'] as const)
    .filter((kind) => losses[kind] > 0)
    .map((kind) => t(`editor.lost.${kind}`, { count: losses[kind] }));
  toast(t('editor.lost', { things: listOf([...words, ...others]) }));
}
