import { MessageSquareText } from 'lucide';
import { t } from '../../messages/translate';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { setMixedText, unmarked } from '../../ui/mixed-text';

/** Enough for a slow reader, who is also looking at the board. */
const SHORTEST_MS = 5000;
const MS_PER_CHARACTER = 70;

/** The tip for where the shield stands. It folds into a button once it has been read, so as to hide nothing. */
export class TipCard {
  readonly text = el('p', { class: 'card tip', role: 'status' });
  readonly opener: HTMLElement;
  private timer = 0;

  constructor(onOpened: () => void) {
    const onPress = (): void => {
      this.unfold();
      onOpened();
    };
    this.opener = button({ label: t('play.tip.show'), icon: MessageSquareText, look: 'icon', onPress });
    this.opener.classList.add('tip-opener');
  }

  show(tip: string, foreign: string | undefined): void {
    if (unmarked(tip) === this.text.textContent) return;
    setMixedText(this.text, tip, foreign);
    this.unfold();
  }

  /** A timer that ran on would keep the whole screen in memory. */
  close(): void {
    clearTimeout(this.timer);
  }

  private unfold(): void {
    const { classList, textContent } = this.text;
    clearTimeout(this.timer);
    classList.remove('is-read');
    const readingMs = SHORTEST_MS + textContent.length * MS_PER_CHARACTER;
    if (textContent) this.timer = window.setTimeout(() => classList.add('is-read'), readingMs);
  }
}
