import type { Maze } from '../../maze/maze';
import { generousLimit } from '../../rooms/limits';
import { isRoom } from '../board/framing';

/** True for a puzzle on one screen whose par is what counts, since its move limit is far away. */
export function isSingleRoom({ grid, solution, moves }: Maze): boolean {
  const fits = isRoom({ width: grid[0].length, height: grid.length });
  return fits && solution !== '' && moves >= generousLimit(solution.length);
}
