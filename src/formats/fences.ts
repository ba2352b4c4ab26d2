import { keyOf } from './maze-fields';

const FENCE = /^\s*(`{3,}|~{3,})\s*[\w.-]*$/;

/**
 * Blanks the code fences that a chat puts round a maze, and the talk outside them. The lines keep their numbers.
 * A fence that is indented further than the rest continues a value, and is text.
 */
export function withoutFences(lines: readonly string[]): readonly string[] {
  if (!lines.some((line) => FENCE.test(line))) return lines;
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const isFence = lines.map((line) => line.search(/\S/) === margin && FENCE.test(line));
  let isOpen = false;
  const isInside = isFence.map((fence) => (isOpen = isOpen !== fence));
  const isOutsideTalk =
    lines.some((line, index) => line && isInside[index] && !isFence[index]) &&
    !lines.some((line, index) => !isInside[index] && keyOf(line) !== null);
  return lines.map((line, index) => (isFence[index] || (isOutsideTalk && !isInside[index]) ? '' : line));
}
