import { CircleAlert, Cpu, Film, ListChecks, WandSparkles } from 'lucide';
import { MAX_PROBLEMS, type DraftProblem } from '../../../editor/review';
import { pointText } from '../../../maze/check';
import { t } from '../../../messages/translate';
import { EDITOR, type EditorAction } from '../../../platform/input/contexts/editor';
import { button, icon } from '../../../ui/button';
import { el, setText } from '../../../ui/dom';
import type { DraftView } from '../board/draft-view';
import type { Desk } from '../desk';
import { watchSolution } from '../play-test';
import { group, note, rebuilt, type Part } from './controls';

const LISTED_PROBLEMS = 8;

function problemRow(desk: Desk, view: DraftView, { message, cell, source }: DraftProblem): HTMLElement {
  if (!cell && source.key === 'grid') return el('p', { class: 'problem' }, icon(CircleAlert), message);
  const goThere = (): void => {
    const { editor } = desk;
    if (source.key === 'word') desk.chooseWord(source.index);
    else if (source.key !== 'grid') desk.tab = 'maze';
    if (cell) editor.moveCursor(cell);
    view.reveal(editor.cursor);
    desk.refresh();
  };
  const label = cell ? t('editor.problem.at', { cell: pointText(cell), problem: message }) : message;
  const row = button({ label, icon: CircleAlert, look: 'quiet', onPress: goThere });
  row.classList.add('problem');
  return row;
}

function problemRows(desk: Desk, view: DraftView): HTMLElement[] {
  const { problems } = desk;
  const rows = problems.slice(0, LISTED_PROBLEMS).map((problem) => problemRow(desk, view, problem));
  const count = problems.length - rows.length;
  const more = problems.length === MAX_PROBLEMS ? 'editor.problem.manyMore' : 'editor.problem.more';
  return count > 0 ? [...rows, note(t(more, { count }))] : rows;
}

/** What is known about winning the maze, and whether that is good news. */
function finding({
  solution,
  checker: { verdict, progress },
  problems,
}: Desk): [text: string, tone?: 'good' | 'bad'] {
  if (problems.length > 0) return [''];
  if (progress) return [t('editor.check.running')];
  if (verdict?.result === 'impossible') return [t('editor.check.impossible'), 'bad'];
  if (solution.is === 'broken')
    return [
      t(verdict ? 'editor.check.brokenAndUnknown' : 'editor.check.broken', { fault: solution.fault }),
      'bad',
    ];
  if (solution.is === 'winning') {
    const count = solution.moves.length;
    const isShortest = verdict?.optimal && verdict.solution?.length === count;
    if (!verdict) return [t('editor.check.stored', { count }), 'good'];
    return [t(isShortest ? 'editor.check.shortest' : 'editor.check.solvable', { count }), 'good'];
  }
  return [t(verdict ? 'editor.check.unknown' : 'editor.check.untried')];
}

/** The problems of the draft, its solution, and the solver. */
export function checkPanel(desk: Desk, view: DraftView, act: (action: EditorAction) => void): Part {
  const { checker } = desk;
  const text = el('p', { class: 'finding', role: 'status' });
  const bar = el('progress', { 'aria-label': t('editor.check.time') });
  const work = note('');
  const check = button({
    label: t('editor.check.start'),
    icon: Cpu,
    binding: EDITOR.check,
    onPress: () => act('check'),
  });
  const watch = button({ label: t('editor.check.watch'), icon: Film, onPress: () => watchSolution(desk) });
  const actions = el('div', { class: 'pair' }, check, watch);
  const checkRoom = button({ label: t('checks.title'), icon: ListChecks, onPress: () => act('checkRoom') });
  const makeRoom = button({
    label: t('editor.do.makeRoom'),
    icon: WandSparkles,
    onPress: () => act('makeRoom'),
  });

  function update(): void {
    const { progress } = checker;
    const [words, tone = ''] = finding(desk);
    setText(text, words);
    text.className = `finding ${tone}`;
    setText(
      check.querySelector('.label')!,
      t(`editor.check.${progress ? 'stop' : checker.canLookLonger ? 'longer' : 'start'}`),
    );
    actions.hidden = checkRoom.hidden = desk.problems.length > 0;
    watch.hidden = desk.solution.is !== 'winning' || progress !== null;
    bar.hidden = work.hidden = progress === null;
    if (!progress) return;
    bar.value = Math.min(1, progress.seconds / checker.seconds);
    const { positions, solution: best } = progress;
    setText(
      work,
      t(best ? 'editor.check.triedAndBest' : 'editor.check.tried', { positions, count: best?.length ?? 0 }),
    );
  }

  return group(
    'stack scrolls',
    rebuilt(
      'problems',
      () => JSON.stringify([desk.problems.slice(0, LISTED_PROBLEMS), desk.problems.length]),
      () => problemRows(desk, view),
    ),
    { element: text, update },
    actions,
    bar,
    work,
    el('div', { class: 'pair' }, checkRoom, makeRoom),
  );
}
