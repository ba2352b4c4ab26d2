import './make.css';
import { WandSparkles } from 'lucide';
import { t } from '../../messages/translate';
import { leaveTo, previousAddress } from '../../platform/address';
import { spendTap } from '../../platform/input/tap-guard';
import { playSound } from '../../platform/sound';
import { LONGEST_WORD, spellingOf } from '../../rooms/maker/request';
import { keepMade, keepOrder, lastOrder, listMade, type Order } from '../../saves/made';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { announce } from '../../ui/messages';
import { titleBar } from '../../ui/title-bar';
import { Screen } from '../screen';
import { factsOf, madeView } from './made-view';
import { Making, type Outcome } from './making';
import { OrderForm } from './order-form';
import { ProgressView } from './progress-view';
import { RoomPreview } from './room-preview';

/** Stands in the picture until something is typed. */
const SAMPLE = 'xorgram';

/** "Make a room": a form, and a picture in which the word becomes a room. */
export class MakeScreen extends Screen {
  private readonly preview = new RoomPreview();
  private readonly below = el('div', { class: 'make-below' });
  private readonly body = el('div', { class: 'make-body scrolls' });
  private readonly form: OrderForm;
  private readonly start: HTMLButtonElement;
  private making: Making | null = null;

  /** It opens on the room with the key `shown`, or else the latest. An `order` is made at once. */
  constructor(private readonly opening: { shown?: string; order?: Order }) {
    super('make');
    this.title = t('make.title');
    const onSubmit = (): void => void (this.form.check() && this.build(this.form.order));
    this.form = new OrderForm(opening.order ?? lastOrder(), {
      onChange: (order) => this.onChange(order),
      onSubmit,
    });
    this.start = button({ label: t('make.start'), icon: WandSparkles, look: 'primary', onPress: onSubmit });
  }

  override get isBusy(): boolean {
    return this.making !== null;
  }

  create(): void {
    this.form.element.append(this.start);
    this.body.append(
      el('section', { class: 'panel make-order' }, this.form.element),
      el('section', { class: 'make-result' }, this.preview.element, this.below),
    );
    this.root.append(
      titleBar(this.title, t('make.back'), () => this.goBack()),
      this.body,
    );
    // Whatever ends the search keeps its best room.
    addEventListener('pagehide', () => this.making?.cancel(), { signal: this.closed });
    this.whenClosed(() => this.making?.cancel());
    const { order, shown } = this.opening;
    if (!order) return this.showMade(shown, 'play');
    keepOrder(order);
    this.showWord();
    this.start.click();
  }

  override onAction(action: string): void {
    if (action === 'back' && this.making) this.making.cancel();
    else super.onAction(action);
  }

  override goBack(): void {
    leaveTo(previousAddress());
  }

  private onChange(order: Order): void {
    const isNewWord = order.word !== lastOrder().word;
    keepOrder(order);
    if (isNewWord) this.showWord();
  }

  private showWord(text = t('make.invitation'), { word } = this.form.order): void {
    const letters = spellingOf(word)
      .replace(/[^a-z]/g, '')
      .slice(0, 2 * LONGEST_WORD);
    this.preview.showWord(letters || SAMPLE);
    this.root.dataset.state = letters ? 'word' : 'empty';
    this.start.classList.add('primary');
    const latest = listMade().at(-1);
    const back = { label: t('make.myRooms'), onPress: () => this.showMade(latest?.key, 'play') };
    setChildren(
      this.below,
      el('p', { class: 'muted', role: 'status' }, text),
      latest && button({ ...back, look: 'quiet' }),
    );
  }

  private showMade(key: string | undefined, focus: string): void {
    const rooms = listMade();
    const made = rooms.find((room) => room.key === key) ?? rooms.at(-1);
    if (!made) return this.showWord();
    this.preview.showRoom(made.maze);
    this.root.dataset.state = 'room';
    this.start.classList.remove('primary');
    const host = { another: () => this.build(made.order), show: this.showMade.bind(this) };
    setChildren(this.below, ...madeView(made, rooms, host));
    const find = (name: string): HTMLElement | null =>
      this.below.querySelector(`[data-name=${name}]:enabled`);
    (find(focus) ?? find('play'))!.focus({ preventScroll: true });
  }

  private build(order: Order): void {
    if (this.making) return;
    const progress = new ProgressView(() => this.making?.cancel());
    this.showWord('', order);
    this.root.dataset.state = 'room';
    this.form.element.disabled = true;
    setChildren(this.below, progress.element);
    progress.cancel.focus({ preventScroll: true });
    this.body.scrollTop = 0;
    spendTap();
    this.making = new Making(order, {
      onProgress: (done, draft) => {
        progress.show(done);
        if (draft) this.preview.showDraft(draft);
      },
      onEnd: (outcome) => this.onEnd(order, outcome),
    });
  }

  private onEnd(order: Order, outcome: Outcome): void {
    this.making = null;
    const key = 'maze' in outcome ? keepMade(outcome.maze, order, outcome.flaw) : undefined;
    if (this.closed.aborted) return;
    this.form.element.disabled = false;
    if ('failure' in outcome) {
      this.showWord(t(`make.${outcome.failure}`));
      return this.start.focus();
    }
    this.showMade(key, 'play');
    playSound('word');
    announce(factsOf(listMade().at(-1)!));
  }
}
