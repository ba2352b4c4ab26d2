import { hasBomb, kindOf } from '../maze/objects';
import { terrainFrame } from './terrain';

/** The walls and floor of a maze that is not being played, as they will look when it is. */
export class GridTerrain {
  readonly hasBombs: boolean;

  constructor(private readonly grid: readonly string[]) {
    this.hasBombs = grid.some(hasBomb);
  }

  frameAt(x: number, y: number): string {
    const { grid } = this;
    const isBorder = x === 0 || y === 0 || x === grid[0].length - 1 || y === grid.length - 1;
    return terrainFrame(this.isWall, x, y, this.hasBombs && isBorder);
  }

  private readonly isWall = (x: number, y: number): boolean => kindOf(this.grid[y]?.[x] ?? '')?.wall === true;
}
