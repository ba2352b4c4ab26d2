import { t } from '../../messages/translate';
import { keptMazes, needsMending } from '../../saves/kept';
import { keptListings, type Listing } from '../../saves/shelves';
import { tell } from '../dialogs/dialog';

/** Lists the player's own mazes. Those that an earlier build kept have to be read first, and join a moment later. */
export class OwnMazes {
  private mending: 'untried' | 'running' | 'done' = 'untried';

  constructor(private readonly onMended: () => void) {}

  get isBusy(): boolean {
    return this.mending === 'running';
  }

  listings(): Listing[] {
    const kept = keptMazes();
    // What is still set aside after one try is truly damaged.
    const hasWork = this.mending === 'untried' ? needsMending(kept) : kept.some(({ summary }) => !summary);
    if (hasWork && !this.isBusy) void this.mend();
    return keptListings(kept);
  }

  private async mend(): Promise<void> {
    this.mending = 'running';
    const reader = await import('../../saves/imported').catch(() => null);
    if (reader) {
      reader.mendKeptMazes();
      this.onMended();
    } else {
      tell(t('menu.partFailed'), t('menu.partFailedAdvice'));
    }
    this.mending = 'done';
  }
}
