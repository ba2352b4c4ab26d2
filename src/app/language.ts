import { pageLanguage } from '../messages/translate';
import { settingsChanged } from '../saves/settings';
import { fetchLanguage, useLanguage, wantedLanguage } from '../scenes/language';
import { openOptions } from '../scenes/shared-actions';
import { stage } from '../scenes/stage';
import type { StagedScreen } from '../scenes/staged-screen';
import { reopen } from './router';

function after(screen: StagedScreen, run: () => unknown): void {
  screen.closed.addEventListener('abort', () => setTimeout(run));
}

/** Makes the open screens again. What holds a game that is stored nowhere is left until the player has done with it. */
async function redraw(): Promise<void> {
  const [base] = stage.screens;
  const isInOptions = stage.top?.screenName === 'options';
  const unsaved = stage.screens.find(({ returnTicket }) => !returnTicket);
  if (unsaved) {
    after(unsaved, () => stage.screens[0] === base && redraw());
    if (isInOptions) stage.pop();
  } else await reopen(base.returnTicket!);
  if (isInOptions) openOptions('language');
}

/** A language chosen in another tab, in a backup or in the browser waits until it interrupts nothing. */
async function follow(): Promise<void> {
  const wanted = wantedLanguage();
  if (wanted === pageLanguage()) return;
  try {
    await fetchLanguage(wanted);
  } catch {
    return;
  }
  const { top } = stage;
  if (!top || wanted !== wantedLanguage() || wanted === pageLanguage()) return;
  if (top.screenName !== 'menu' && top.screenName !== 'options') return after(top, follow);
  useLanguage(wanted);
  await redraw();
}

export function followLanguage(): void {
  settingsChanged.listen(() => void follow());
  addEventListener('languagechange', () => void follow());
}
