import { addressChanged, currentAddress, navigate, watchAddress, type Arrival } from '../platform/address';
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

function show(screen: Screen | null): void {
  if (screen) return stage.show(screen);
  navigate('#/', { replace: true });
  toast('There is nothing at that address, so here is the menu.');
}

function showFailure(): void {
  stage.show(new MenuScreen());
  ask({
    heading: 'That part of the game did not load',
    body: ['Check your connection, then try again.'],
    // A browser remembers a failed import until the page is loaded afresh.
    answers: [
      { label: 'Try again', look: 'primary', onPress: () => location.reload() },
      { label: 'Menu', onPress: () => navigate('#/', { replace: true }) },
    ],
  });
}

function open({ address, arrival }: { address: string; arrival: Arrival }): void {
  const [pattern, opener] = ROUTES.find(([candidate]) => candidate.test(address)) ?? [];
  const opened = opener?.(pattern!.exec(address)!.slice(1), { from: lastOpened, ...arrival }) ?? null;
  lastOpened = address;
  loading = opened instanceof Promise ? opened : null;
  if (!(opened instanceof Promise)) return show(opened);
  const ifStillWanted = (finish: () => void): void => {
    if (loading !== opened || currentAddress() !== address) return;
    loading = null;
    finish();
  };
  const shown = opened.then(
    (screen) => ifStillWanted(() => show(screen)),
    () => ifStillWanted(showFailure),
  );
  holdKeysUntil(shown);
}

export function startRouter(): void {
  addressChanged.listen(open);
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
