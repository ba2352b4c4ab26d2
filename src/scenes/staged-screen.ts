import type { Arrival } from '../platform/address';
import type { InputTarget } from '../platform/input/context';
import type { Snapshot } from './snapshot';

/** What the stage asks of a screen. `Screen` explains each part, and gives most of them a default. */
export interface StagedScreen extends InputTarget {
  readonly screenName: string;
  readonly root: HTMLElement;
  readonly isOverlay: boolean;
  readonly title: string;
  readonly isAnimating: boolean;
  readonly isBusy: boolean;
  readonly closed: AbortSignal;
  readonly returnTicket: Arrival | null;
  remake(): void;
  layout(): void;
  onTop(): void;
  onOpened(): void;
  onCovered(): void;
  goBack(): void;
  inspect(): Partial<Snapshot>;
  mount(): void;
  setVisible(isVisible: boolean): void;
  dispose(): void;
}
