import type { Rules } from '../../maze/maze';
import { entriesOf } from '../../saves/library';
import { standingOf } from '../../saves/progress';
import { stage } from '../stage';
import { EndingScreen } from './ending-screen';

export function isSetFinished(set: Rules): boolean {
  return entriesOf(set).every(({ id, maze }) => standingOf(id, maze).best);
}

export function openEnding(set: Rules): void {
  stage.push(new EndingScreen(set));
}
