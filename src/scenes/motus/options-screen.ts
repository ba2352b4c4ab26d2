import { Swords } from 'lucide';
import { homeAddress } from '../../motus/address';
import { type Language, type Mode, MODES } from '../../motus/words';
import { rewriteAddress } from '../../platform/address';
import type { InputContext } from '../../platform/input/context';
import { MOTUS_OPTIONS } from '../../platform/input/contexts/motus';
import { watchRecords } from '../../platform/records';
import { type Ledger, ledgerOf, MOTUS_PROGRESS } from '../../saves/motus';
import { MOTUS_ROUNDS, setRoundsAside } from '../../saves/motus-rounds';
import { today } from '../../saves/motus-today';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import type { Snapshot } from '../snapshot';
import { stage } from '../stage';
import { Logo } from './board/logo';
import { DamagedLinkDialog } from './dialogs';
import type { Invitation } from './invitation';
import { MotusScreen } from './motus-screen';
import { OwnWordDialog } from './own-word-dialog';
import { captionedChoice } from './views/controls';
import { panelSettings, ruleSettings } from './views/settings';
import { invitationView, type Starts, startsView } from './views/starts';
import { statisticsPanel } from './views/statistics-panel';

/** Often enough for the word of the day to come back on offer soon after midnight. */
const REFRESH_MS = 30_000;

/** What a challenge link brings. */
export interface Arrival {
  invitation?: Invitation;
  isLinkDamaged?: boolean;
}

/** Shown before every round. */
export class OptionsScreen extends MotusScreen {
  private logo!: Logo;
  private readonly panels = el('div', { class: 'motus-panels scrolls' });
  private readonly starts = el('div', { class: 'motus-starts' });
  private readonly statistics = el('section', { class: 'panel motus-statistics' });
  private shownDate = '';

  constructor(
    language: Language,
    mode: Mode,
    private readonly arrival: Arrival,
    private readonly exits: Starts,
  ) {
    super(language, mode);
  }

  override get context(): InputContext {
    return MOTUS_OPTIONS;
  }

  private get ledger(): Ledger {
    return ledgerOf(this.language, this.mode);
  }

  override create(): void {
    super.create();
    const { t } = this;
    this.logo = new Logo(this.scene);
    const modes = captionedChoice({
      label: t('motus.mode'),
      choices: MODES.map((mode) => [mode, t(`motus.mode.${mode}`)]),
      chosen: this.mode,
      onChoose: (mode) => this.changeMode(mode),
    });
    modes.classList.add('motus-modes');
    this.root.append(
      this.topBar(t('motus.name'), MOTUS_OPTIONS.back),
      el('div', { class: 'motus-lobby' }, this.logo.element, !this.arrival.invitation && modes, this.panels),
    );
    this.showPanels();
    const onChange = (ledger: string): void => void (ledger === this.ledger && this.refresh());
    this.whenClosed(watchRecords(MOTUS_ROUNDS, onChange));
    this.whenClosed(watchRecords(MOTUS_PROGRESS, onChange));
    const timer = setInterval(() => this.shownDate === today() || this.refresh(), REFRESH_MS);
    this.whenClosed(() => clearInterval(timer));
  }

  override onOpened(): void {
    if (this.arrival.isLinkDamaged) stage.push(new DamagedLinkDialog(this.t));
  }

  override layout(): void {
    super.layout();
    this.logo.layout();
  }

  override onAction(action: string): void {
    if (action === 'begin' || action === 'start') this.primary.click();
    else super.onAction(action);
  }

  override inspect(): Partial<Snapshot> {
    return { motus: { status: 'options', entry: '', rows: [], answer: null } };
  }

  private get primary(): HTMLElement {
    return this.starts.querySelector('[data-autofocus]')!;
  }

  private changeMode(mode: Mode): void {
    this.mode = mode;
    rewriteAddress(homeAddress(this.language, mode));
    setRoundsAside(this.ledger);
    this.showPanels();
    stage.layout();
  }

  private showPanels(): void {
    const { t, language, mode } = this;
    const { invitation } = this.arrival;
    const ownWord = button({
      label: t('motus.ownWord'),
      icon: Swords,
      onPress: () => stage.push(new OwnWordDialog(language, mode)),
    });
    setChildren(
      this.panels,
      el(
        'section',
        { class: 'panel motus-options', 'aria-label': t('motus.options') },
        this.starts,
        ...ruleSettings(t, mode, !invitation),
      ),
      this.statistics,
      el('section', { class: 'panel motus-extras' }, ...panelSettings(language), ownWord),
    );
    this.refresh();
  }

  /** Shows again what follows from the stored rounds and the date. */
  private refresh(): void {
    const { language, mode, exits } = this;
    const { invitation } = this.arrival;
    const focused = document.activeElement;
    this.shownDate = today();
    setChildren(
      this.starts,
      ...(invitation ? invitationView(language, mode, invitation, exits) : startsView(language, mode, exits)),
    );
    setChildren(
      this.statistics,
      ...statisticsPanel(language, mode, { reopen: exits.resume, onReset: () => this.refresh() }),
    );
    if (!focused || focused.isConnected) return;
    const buttons = [...this.panels.querySelectorAll('button')];
    (buttons.find((other) => other.textContent === focused.textContent) ?? this.primary).focus();
  }
}
