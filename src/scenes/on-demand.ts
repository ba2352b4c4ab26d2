import { t } from '../messages/translate';
import { holdKeysUntil } from '../platform/input/type-ahead';
import { tell } from './dialogs/dialog';
import { loadPart } from './load-part';
import { stage } from './stage';

/** A part of the game that is left out of the first download. */
export class OnDemand<Part> {
  /** Undefined until it has arrived. */
  loaded: Part | undefined;

  constructor(private readonly fetch: () => Promise<Part>) {}

  async load(): Promise<Part> {
    return (this.loaded ??= await loadPart(this.fetch()));
  }

  /** Fetches it ahead of need. A failure is reported when the part is used. */
  prefetch(): void {
    this.load().catch(() => undefined);
  }

  /** Runs `use` at once if the part is here. Otherwise keys wait for it, and a change of screen calls it off. */
  use(use: (part: Part) => void): void {
    if (this.loaded) return use(this.loaded);
    const asker = stage.top;
    holdKeysUntil(
      this.load().then(
        (part) => stage.top === asker && use(part),
        () => tell(t('menu.partFailed'), t('menu.partFailedAdvice')),
      ),
    );
  }
}
