import type { Maze } from '../maze/maze';
import { playSound } from '../platform/sound';
import { changeSettings, settings } from '../saves/settings';
import { toast } from '../ui/messages';
import { HelpScreen } from './help/help-screen';
import { OptionsScreen } from './options/options-screen';
import { stage } from './stage';

// What the menu and the maze both offer.

export function openOptions(): void {
  stage.push(new OptionsScreen());
}

export function openHelp(maze: Pick<Maze, 'hue' | 'title' | 'rules'>): void {
  stage.push(new HelpScreen(maze));
}

export function toggleMute(): void {
  changeSettings({ muted: !settings().muted });
  playSound('menu');
  toast(settings().muted ? 'Sound is off.' : 'Sound is on.');
}
