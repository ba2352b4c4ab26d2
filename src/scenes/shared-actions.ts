import type { Maze } from '../maze/maze';
import { tOverScreen } from '../messages/languages';
import { playSound } from '../platform/sound';
import { changeSettings, settings } from '../saves/settings';
import { toast } from '../ui/messages';
import { OnDemand } from './on-demand';
import { stage } from './stage';

// What the menu and the maze both offer.

const OPTIONS = new OnDemand(() => import('./options/options-screen'));
const HELP = new OnDemand(() => import('./help/help-screen'));

export function prefetchSharedScreens(): void {
  OPTIONS.prefetch();
  HELP.prefetch();
}

export function openOptions(focus?: 'language'): void {
  OPTIONS.use(({ OptionsScreen }) => stage.push(new OptionsScreen(focus)));
}

export function openHelp(maze: Pick<Maze, 'hue' | 'title' | 'rules'>): void {
  HELP.use(({ HelpScreen }) => stage.push(new HelpScreen(maze)));
}

export function toggleMute(): void {
  changeSettings({ muted: !settings().muted });
  playSound('menu');
  toast(tOverScreen(settings().muted ? 'shell.muted' : 'shell.unmuted'));
}
