import './order-form.css';
import { Dices } from 'lucide';
import { t } from '../../messages/translate';
import { playSound } from '../../platform/sound';
import { DIFFICULTIES, LONGEST_WORD, SHORTEST_WORD, type Difficulty } from '../../rooms/maker/request';
import { ROOM_LANGUAGES } from '../../saves/daily';
import { languageOf, type Order } from '../../saves/made';
import { button } from '../../ui/button';
import { choiceRow } from '../../ui/choice-row';
import { el, setText, type Child } from '../../ui/dom';
import { surpriseWord } from './dictionary';
import { faultOf } from './order';

/** Past the maker's limit, so that a long word gets its reason and is not cut short. */
const LONGEST_TYPED = 40;
const LONGEST_CLUE = 120;
const KINDS = [...ROOM_LANGUAGES, 'name'] as const;

interface FormListener {
  onChange(order: Order): void;
  /** Enter was pressed in a field. */
  onSubmit(): void;
}

const labelled = (tag: 'label' | 'div', name: string, ...content: Child[]): HTMLElement =>
  el(tag, { class: 'order-field' }, el('span', { class: 'muted' }, name), ...content);

/** The word, its language, the difficulty and the clue. */
export class OrderForm {
  readonly element: HTMLFieldSetElement;
  private readonly word: HTMLInputElement;
  private readonly fault = el('p', { class: 'fault', role: 'alert' });

  constructor(
    public order: Order,
    private readonly listener: FormListener,
  ) {
    this.word = this.input('word', {
      maxlength: LONGEST_TYPED,
      placeholder: t('make.wordLimits', { shortest: SHORTEST_WORD, longest: LONGEST_WORD }),
      translate: 'no',
      spellcheck: 'false',
      autocapitalize: 'none',
      'data-autofocus': true,
    });
    const kinds = choiceRow<Order['kind']>({
      label: t('make.kind'),
      choices: KINDS.map((kind) =>
        kind === 'name'
          ? [kind, t('make.kind.name')]
          : [kind, t('daily.language', { language: kind }), { lang: kind }],
      ),
      chosen: order.kind,
      onChoose: (kind) => this.change({ kind }),
    });
    const levels = choiceRow({
      label: t('make.difficulty'),
      choices: (Object.keys(DIFFICULTIES) as Difficulty[]).map((difficulty) => [
        difficulty,
        t('make.level', { difficulty }),
      ]),
      chosen: order.difficulty,
      onChoose: (difficulty) => this.change({ difficulty }),
    });
    const surprise = button({
      label: t('make.surprise'),
      icon: Dices,
      look: 'icon',
      onPress: () => void this.surprise(),
    });
    this.element = el(
      'fieldset',
      { class: 'order-form' },
      el('div', { class: 'order-word' }, labelled('label', t('make.word'), this.word), surprise),
      this.fault,
      kinds,
      labelled('div', t('make.difficulty'), levels),
      labelled('label', t('make.clue'), this.input('clue', { maxlength: LONGEST_CLUE })),
    );
  }

  /** True if a room can be made. Otherwise it says why not. */
  check(outline?: readonly string[]): boolean {
    const fault = faultOf(this.order, outline);
    setText(this.fault, fault);
    this.word.ariaInvalid = String(fault !== '');
    if (!fault) return true;
    playSound('refusal');
    this.word.focus();
    return false;
  }

  private input(
    name: 'word' | 'clue',
    attributes: Record<string, string | number | boolean>,
  ): HTMLInputElement {
    const input = el('input', {
      name,
      value: this.order[name],
      autocomplete: 'off',
      enterkeyhint: 'go',
      ...attributes,
    });
    input.addEventListener('input', () => this.change({ [name]: input.value }));
    input.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
      // The focus is about to move to a button, which the same key would press.
      event.preventDefault();
      this.listener.onSubmit();
    });
    return input;
  }

  private change(change: Partial<Order>): void {
    this.order = { ...this.order, ...change, ...('word' in change && { allowsLongWord: false }) };
    setText(this.fault, '');
    this.word.ariaInvalid = 'false';
    this.listener.onChange(this.order);
  }

  private async surprise(): Promise<void> {
    const word = await surpriseWord(languageOf(this.order));
    if (!word) return setText(this.fault, t('make.noWords'));
    if (this.element.isConnected && !this.element.disabled) this.change({ word: (this.word.value = word) });
  }
}
