import { Copy } from 'lucide';
import { translatorFor } from '../../messages/languages';
import type { Translate } from '../../messages/translate';
import { fold, type Language, type Mode, PLAIN_WORD, WORD_LENGTH } from '../../motus/words';
import { playSound } from '../../platform/sound';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { Dialog } from '../dialogs/dialog';
import { loadEdition } from './edition';
import { challengeLink, copyLink } from './sharing';

/** Makes a challenge link for any word that the dictionary accepts. */
export class OwnWordDialog extends Dialog {
  private readonly t: Translate;
  private readonly field = el('input', {
    class: 'motus-own-word',
    translate: 'no',
    maxlength: 40,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    enterkeyhint: 'go',
    'data-autofocus': true,
  });
  private readonly status = el('p', { class: 'motus-message', role: 'status' });
  private readonly link = el('input', { readonly: true, hidden: true, translate: 'no' });
  private isChecking = false;

  constructor(
    private readonly language: Language,
    private readonly mode: Mode,
  ) {
    super('motus');
    this.t = translatorFor(language);
  }

  override get isBusy(): boolean {
    return this.isChecking;
  }

  create(): void {
    const { t, field, link } = this;
    link.ariaLabel = t('motus.link');
    field.addEventListener('input', () => this.say(''));
    field.addEventListener(
      'keydown',
      (event) => event.key === 'Enter' && !event.repeat && void this.makeLink(),
    );
    this.showPanel(
      t('motus.ownWord'),
      el(
        'div',
        { class: 'dialog-body motus-form scrolls' },
        el('label', {}, t('motus.ownWordField'), field),
        this.status,
        link,
      ),
      el(
        'div',
        { class: 'button-row' },
        button({
          label: t('motus.copyLink'),
          icon: Copy,
          look: 'primary',
          onPress: () => void this.makeLink(),
        }),
        button({ label: t('motus.close'), onPress: () => this.goBack() }),
      ),
    );
  }

  private say(text: string, link = ''): void {
    setText(this.status, text);
    this.status.dataset.tone = link ? 'plain' : 'warning';
    this.link.value = link;
    this.link.hidden = !link;
  }

  private async faultOf(word: string): Promise<string | null> {
    const { t } = this;
    const { length } = word;
    if (/[^a-z]/.test(word)) return t('motus.ownWordLetters');
    if (!PLAIN_WORD.test(word)) return t('motus.ownWordLength', { length });
    const edition = await loadEdition(this.language, length).catch(() => null);
    if (!edition) return t('motus.lengthFailed', { length });
    return edition.dictionary.has(word) ? null : t('motus.ownWordUnknown');
  }

  private async makeLink(): Promise<void> {
    const { t, field } = this;
    const typed = field.value;
    const word = fold(typed.trim());
    this.isChecking = true;
    const fault = await this.faultOf(word);
    this.isChecking = false;
    if (this.closed.aborted || field.value !== typed) return;
    if (fault) {
      playSound('refusal');
      field.focus();
      return this.say(fault);
    }
    // The classic game has only the one length.
    const mode = word.length === WORD_LENGTH ? this.mode : 'television';
    const link = challengeLink(this.language, mode, word);
    this.say(t('motus.ownWordReady', { mode }), link);
    copyLink(t, link, t('motus.linkCopied'));
  }
}
