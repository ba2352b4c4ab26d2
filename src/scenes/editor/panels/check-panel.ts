import { CircleAlert, Cpu, Film } from 'lucide';
import { MAX_PROBLEMS } from '../../../editor/review';
import { pointText, type MazeProblem } from '../../../maze/check';
import { counted } from '../../../maze/describe';
import { EDITOR } from '../../../platform/input/contexts/editor';
import { button, icon } from '../../../ui/button';
import { el, setText } from '../../../ui/dom';
import type { DraftView } from '../board/draft-view';
import type { Desk } from '../desk';
import { watchSolution } from '../play-test';
import { group, note, rebuilt, type Part } from './controls';

const LISTED_PROBLEMS = 8;

function problemRow(desk: Desk, view: DraftView, { message, cell, source }: MazeProblem): HTMLElement {
  if (!cell && source.key === 'grid') return el('p', { class: 'problem' }, icon(CircleAlert), message);
  const goThere = (): void => {
    const { editor } = desk;
    if (source.key === 'word') {
      desk.chooseTool('word');
      editor.word = source.index;
    } else if (source.key !== 'grid') {
      desk.tab = 'maze';
    }
    if (cell) editor.moveCursor(cell);
    view.reveal(editor.cursor);
    desk.refresh();
  };
  const label = cell ? `${pointText(cell)}: ${message}` : message;
  const row = button({ label, icon: CircleAlert, look: 'quiet', onPress: goThere });
  row.classList.add('problem');
  return row;
}

function problemRows(desk: Desk, view: DraftView): HTMLElement[] {
  const { problems } = desk;
  const rows = problems.slice(0, LISTED_PROBLEMS).map((problem) => problemRow(desk, view, problem));
  const more = `${problems.length === MAX_PROBLEMS ? 'at least ' : ''}${problems.length - rows.length}`;
  return problems.length > rows.length ? [...rows, note(`There are ${more} more.`)] : rows;
}

/** What is known about winning the maze, and whether that is good news. */
function finding({
  solution,
  checker: { verdict, progress },
  problems,
}: Desk): [text: string, tone?: 'good' | 'bad'] {
  if (problems.length > 0) return [''];
  if (progress) return ['Checking…'];
  if (verdict?.result === 'impossible')
    return ['Impossible: no moves win this maze within its move limit.', 'bad'];
  if (solution.is === 'broken') {
    const unknown = verdict ? ' Whether there is another is unknown.' : '';
    return [`The stored solution no longer wins. ${solution.fault}${unknown}`, 'bad'];
  }
  if (solution.is === 'winning') {
    const moves = counted(solution.moves.length, 'move');
    const isShortest = verdict?.optimal && verdict.solution?.length === solution.moves.length;
    if (!verdict) return [`The stored solution wins in ${moves}.`, 'good'];
    return [
      `Solvable in ${moves}. ${isShortest ? 'No way is shorter.' : 'There may be a shorter way.'}`,
      'good',
    ];
  }
  if (verdict) return ['Unknown: the solver found neither a win nor a proof that there is none.'];
  return ['No problems. Win the maze yourself, or let the solver try.'];
}

/** The problems of the draft, its solution, and the solver. */
export function checkPanel(desk: Desk, view: DraftView, onCheck: () => void): Part {
  const { checker } = desk;
  const text = el('p', { class: 'finding', role: 'status' });
  const bar = el('progress', { 'aria-label': 'Time used by the solver' });
  const work = note('');
  const check = button({ label: 'Check', icon: Cpu, binding: EDITOR.check, onPress: onCheck });
  const watch = button({ label: 'Watch it', icon: Film, onPress: () => watchSolution(desk) });
  const actions = el('div', { class: 'pair' }, check, watch);

  function update(): void {
    const { progress } = checker;
    const [words, tone = ''] = finding(desk);
    setText(text, words);
    text.className = `finding ${tone}`;
    setText(
      check.querySelector('.label')!,
      progress ? 'Stop' : checker.canLookLonger ? 'Look longer' : 'Check',
    );
    actions.hidden = desk.problems.length > 0;
    watch.hidden = desk.solution.is !== 'winning' || progress !== null;
    bar.hidden = work.hidden = progress === null;
    if (!progress) return;
    bar.value = Math.min(1, progress.seconds / checker.seconds);
    const best = progress.solution ? ` Best so far: ${counted(progress.solution.length, 'move')}.` : '';
    setText(work, `${counted(progress.positions, 'position')} tried.${best}`);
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
  );
}
