import { Signal } from './signal';

/** The browser has ended full screen by itself, as it does for an Esc that it keeps from the page. */
export const fullScreenLost = new Signal();

/** Only Chromium has this. */
interface KeyboardLock {
  keyboard?: { lock(codes: string[]): Promise<void> };
}

let isLeavingOnPurpose = false;

export function watchFullScreen(): void {
  document.addEventListener('fullscreenchange', () => {
    // With the lock a press of Esc pauses, and holding it leaves full screen.
    if (document.fullscreenElement) (navigator as KeyboardLock).keyboard?.lock(['Escape']).catch(() => {});
    else if (!isLeavingOnPurpose) fullScreenLost.emit();
    isLeavingOnPurpose = false;
  });
}

/** Returns false if the browser has no full screen, or refused it. */
export async function toggleFullScreen(): Promise<boolean> {
  isLeavingOnPurpose = Boolean(document.fullscreenElement);
  try {
    if (isLeavingOnPurpose) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
    return true;
  } catch {
    isLeavingOnPurpose = false;
    return false;
  }
}
