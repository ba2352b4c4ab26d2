import { isAddressChanging } from '../platform/address';
import { isGuardingTap } from '../platform/input/tap-guard';
import { settings } from '../saves/settings';
import { isPhaserStarting } from '../scenes/load-part';
import type { Snapshot } from '../scenes/snapshot';
import { stage } from '../scenes/stage';
import { isLoadingScreen } from './router';

declare global {
  interface Window {
    xorgramana: { inspect(): Snapshot };
  }
}

function inspect(): Snapshot {
  const snapshot: Snapshot = {
    screen: stage.top?.screenName ?? 'loading',
    busy:
      !stage.top ||
      isPhaserStarting() ||
      isLoadingScreen() ||
      isAddressChanging() ||
      isGuardingTap() ||
      stage.isFramePending ||
      stage.visible.some((screen) => screen.isBusy),
    maze: null,
    view: null,
    threshold: settings().threshold,
    mapZoom: null,
    mapCentre: null,
    motus: null,
    editor: null,
    frames: stage.framesDrawn,
    renderer: stage.game && 'gl' in stage.game.renderer ? 'webgl' : 'canvas',
  };
  return structuredClone(Object.assign(snapshot, ...stage.screens.map((screen) => screen.inspect())));
}

export function exposeInspector(): void {
  window.xorgramana = Object.freeze({ inspect });
}
