import { findPack, loadPack } from '../../packs/packs';
import type { MazeSet } from '../../saves/shelves';
import { OnDemand } from '../on-demand';
import { stage } from '../stage';

export { isSetFinished } from '../../saves/shelves';

export function openEnding(set: MazeSet): void {
  new OnDemand(() => Promise.all([import('./ending-screen'), loadPack(findPack(set)!)])).use(
    ([{ EndingScreen }]) => stage.push(new EndingScreen(set)),
  );
}
