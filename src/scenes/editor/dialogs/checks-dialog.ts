import './rooms.css';
import { CircleAlert, CircleCheck, CircleHelp, CircleMinus, type IconNode } from 'lucide';
import { findingsOf, uncluedLengths, type Finding } from '../../../editor/room-findings';
import type { Maze } from '../../../maze/maze';
import { t } from '../../../messages/translate';
import type { RoomReport, Verdict } from '../../../rooms/checks/check-room';
import { checkInWorker, type CheckJob } from '../../../rooms/checks/client';
import { noNotes } from '../../../rooms/checks/notes';
import { layoutOf } from '../../../rooms/layout';
import { ideaOf, lessonOf } from '../../../rooms/maker/ideas';
import { ROOM_LANGUAGES, type Day } from '../../../saves/daily';
import { languageOf, lastOrder } from '../../../saves/made';
import { button, icon } from '../../../ui/button';
import { choiceRow } from '../../../ui/choice-row';
import { el, setChildren, setText } from '../../../ui/dom';
import { Dialog } from '../../dialogs/dialog';
import { fetchDictionary } from '../../make/dictionary';
import type { Desk } from '../desk';

type Language = Day['language'];

const ICONS: Record<Verdict, IconNode> = {
  pass: CircleCheck,
  fail: CircleAlert,
  unknown: CircleHelp,
  skipped: CircleMinus,
};

function row({ verdict, text }: Finding): HTMLElement {
  const spoken = el('span', { class: 'visually-hidden' }, `${t('checks.verdict', { verdict })} `);
  return el('li', { class: `is-${verdict}` }, icon(ICONS[verdict]), el('span', {}, spoken, text));
}

/** Runs the checks of a room on the draft, in a worker, and says what each found. */
export class ChecksDialog extends Dialog {
  /** The stored solution is no part of the room: the search finds the shortest. */
  private readonly maze: Maze;
  private readonly summary = el('p', { role: 'status' });
  private readonly bar = el('progress', { 'aria-label': t('checks.title') });
  private readonly list = el('ul', { class: 'room-checks' });
  private job: CheckJob | null = null;
  /** The run whose answer is wanted. */
  private latest: object | null = null;

  constructor(private readonly desk: Desk) {
    super('checks');
    this.maze = { ...desk.editor.maze, solution: '' };
  }

  override get isBusy(): boolean {
    return this.latest !== null;
  }

  create(): void {
    const chosen = languageOf(lastOrder());
    const languages = choiceRow({
      label: t('checks.language'),
      choices: ROOM_LANGUAGES.map((language) => [
        language,
        t('daily.language', { language }),
        { lang: language },
      ]),
      chosen,
      onChoose: (language) => void this.run(language),
    });
    const close = button({ label: t('checks.close'), look: 'primary', onPress: () => this.goBack() });
    close.toggleAttribute('data-autofocus');
    const body = {
      class: 'dialog-body scrolls',
      tabindex: 0,
      role: 'group',
      'aria-label': t('checks.title'),
    };
    this.showPanel(
      t('checks.title'),
      uncluedLengths(this.maze).length > 0 && languages,
      el('div', body, this.summary, this.bar, this.list),
      close,
    ).classList.add('checks-panel');
    this.whenClosed(() => this.stop());
    void this.run(chosen);
  }

  private stop(): void {
    this.latest = null;
    this.job?.cancel();
  }

  private async run(language: Language): Promise<void> {
    this.stop();
    const run = (this.latest = {});
    this.show(t('checks.running'), []);
    const report = await this.check(language, () => this.latest === run).catch(() => null);
    if (this.latest !== run) return;
    this.latest = null;
    if (!report) return this.show(t('checks.failed'), []);
    this.show(t('checks.summary', { count: report.faults.length }), findingsOf(this.maze, report));
    if (report.solution) this.desk.offerWin(report.solution);
  }

  /** A draft declares no lesson, so the idea of its shortest way is put to the test in a second run. */
  private async check(language: Language, isWanted: () => boolean): Promise<RoomReport | null> {
    const lists = await Promise.all(
      uncluedLengths(this.maze).map((length) => fetchDictionary(language, length)),
    );
    const dictionary = lists.includes(null) ? undefined : lists.flatMap((list) => list ?? []);
    const search = async (lessons: string[]): Promise<RoomReport | null> =>
      isWanted()
        ? (this.job = checkInWorker(this.maze, { dictionary, notes: { ...noNotes(), lessons } })).result
        : null;
    const first = await search([]);
    const idea = first?.story && ideaOf(first.story, layoutOf(this.maze.grid));
    return idea ? search([lessonOf(idea)]) : first;
  }

  private show(summary: string, findings: readonly Finding[]): void {
    setText(this.summary, summary);
    this.bar.hidden = !this.isBusy;
    setChildren(this.list, ...findings.map(row));
  }
}
