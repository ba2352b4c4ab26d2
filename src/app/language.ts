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

const unsavedScreen = (): StagedScreen | undefined => stage.screens.find(({ returnTicket }) => !returnTicket);

/** Redraws `base` once nothing above it would be lost, if it is still open then. */
function redrawLater(base: StagedScreen): void {
  if (stage.screens[0] !== base) return;
  const unsaved = unsavedScreen();
  if (unsaved) after(unsaved, () => redrawLater(base));
  else void redraw();
}

/** Makes the open screens again. A game that is stored nowhere is remade alone, and what lies beneath waits for its end. */
async function redraw(): Promise<void> {
  const [base] = stage.screens;
  const isInOptions = stage.top?.screenName === 'options';
  const unsaved = unsavedScreen();
  if (unsaved) {
    if (isInOptions) stage.pop();
    unsaved.remake();
    redrawLater(base);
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
