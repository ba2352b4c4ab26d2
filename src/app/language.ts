import { MESSAGE_LANGUAGES, PAGE_LANGUAGES } from '../messages/locales';
import { pageLanguage, t } from '../messages/translate';
import { loadTranslations } from '../packs/translations';
import { settingsChanged } from '../saves/settings';
import { fetchLanguage, fetchWithLanguage, useLanguage, wantedLanguage } from '../scenes/language';
import { openOptions } from '../scenes/shared-actions';
import { stage } from '../scenes/stage';
import type { StagedScreen } from '../scenes/staged-screen';
import { warn } from '../ui/messages';
import { reopen } from './router';

fetchWithLanguage(loadTranslations);

/** With no connection, a language that is kept on this device is better than no game. */
export async function startLanguage(): Promise<void> {
  const wanted = wantedLanguage();
  let failure: unknown;
  for (const language of new Set([wanted, ...MESSAGE_LANGUAGES])) {
    try {
      await fetchLanguage(language, ['first']);
      useLanguage(language);
      if (language !== wanted) warn(t('shell.languageFailed', PAGE_LANGUAGES[wanted]));
      return;
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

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
