import { t } from '../messages/translate';
import {
  addressChanged,
  currentAddress,
  leaveTo,
  navigate,
  watchAddress,
  type Arrival,
} from '../platform/address';
import { spendTap } from '../platform/input/tap-guard';
import { holdKeysUntil, isHoldingKeys } from '../platform/input/type-ahead';
import { ask } from '../scenes/dialogs/dialog';
import { MenuScreen } from '../scenes/menu/menu-screen';
import type { Screen } from '../scenes/screen';
import { stage } from '../scenes/stage';
import { toast } from '../ui/messages';
import { ROUTES } from './routes';

let lastOpened = '';
let loading: Promise<unknown> | null = null;

export function isLoadingScreen(): boolean {
  return loading !== null || isHoldingKeys();
}

function setLoading(screen: Promise<unknown> | null): void {
  loading = screen;
  document.documentElement.classList.toggle('loading', screen !== null);
}

function showFailure(error: unknown): void {
  console.warn(error);
  stage.show(new MenuScreen());
  ask({
    heading: t('shell.loadFailed'),
    body: [t('shell.loadFailed.advice')],
    // A browser remembers a failed import until the page is loaded afresh.
    answers: [
      { label: t('shell.tryAgain'), look: 'primary', onPress: () => location.reload() },
      { label: t('shell.menu'), onPress: () => leaveTo() },
    ],
  });
}

function show(screen: Screen | null): void {
  if (screen) return stage.show(screen);
  leaveTo();
  toast(t('shell.unknownAddress'));
}

/** Whatever the route does, the old screen gives way: to the new one, or to the menu and a message. */
async function open({ address, arrival }: { address: string; arrival: Arrival }): Promise<void> {
  const [pattern, opener] = ROUTES.find(([candidate]) => candidate.test(address)) ?? [];
  const from = lastOpened;
  lastOpened = address;
  setLoading(null);
  try {
    const opened = opener?.(pattern!.exec(address)!.slice(1), { from, ...arrival }) ?? null;
    if (!(opened instanceof Promise)) return show(opened);
    spendTap();
    setLoading(opened);
    await Promise.allSettled([opened]);
    // The player may have gone elsewhere meanwhile.
    if (loading !== opened) return;
    setLoading(null);
    show(await opened);
  } catch (error) {
    showFailure(error);
  }
}

function visit(change: { address: string; arrival: Arrival }): Promise<void> {
  const shown = open(change);
  if (loading) holdKeysUntil(shown);
  return shown;
}

/** Makes the screen of the present address afresh. */
export function reopen(arrival: Arrival): Promise<void> {
  return visit({ address: currentAddress(), arrival });
}

export function startRouter(): void {
  addressChanged.listen(visit);
  watchAddress(() => {
    const isStacked = stage.screens.length > 1;
    if (isStacked) stage.top!.goBack();
    return isStacked;
  });
  // Following the game's own links at once means that no key pressed straight afterwards is lost.
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#/"]') : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(link.getAttribute('href')!);
  });
}
