import './win.css';
import { Medal } from 'lucide';
import { lookOf, objectPainter } from '../../art/maze-art';
import { picture } from '../../art/picture';
import { ANY_SHIELD, isMeeting, wordCells, type Maze, type Point } from '../../maze/maze';
import { t } from '../../messages/translate';
import { parOf } from '../../saves/progress';
import { isMotionReduced } from '../../saves/settings';
import { icon } from '../../ui/button';
import { el } from '../../ui/dom';
import type { MazeCamera } from '../board/camera';
import type { Position } from './outcome';

const LARGEST_TILE_CSS_PIXELS = 76;
const LIFT_MS = 620;
const STAGGER_MS = 70;
const LONGEST_STAGGER_MS = 600;
/** A maze may have any number of words, and the panel has room for these. */
const MOST_WORDS = 8;
/** Stands in for the words of a maze that has none. */
const EMBLEM = '1>2';

/** The words of a won maze, as tiles that rise from their blanks. */
export class LiftedWords {
  readonly element = el('div', { class: 'lifted-words', role: 'img', translate: 'no' });
  private readonly origins = new Map<HTMLElement, Point>();

  /** `lang` is the words' language, if it is not the page's. */
  constructor(maze: Maze, lang?: string) {
    const look = { ...lookOf(maze), arrows: false };
    const words = maze.words.filter((word) => !isMeeting(word)).slice(-MOST_WORDS);
    const tile = (glyph: string, origin?: Point): HTMLElement => {
      const painter = objectPainter(glyph === ANY_SHIELD ? '1' : glyph, look, glyph === '>');
      const image = picture(painter, LARGEST_TILE_CSS_PIXELS);
      image.removeAttribute('style');
      if (origin) this.origins.set(image, origin);
      return image;
    };
    const rows = words.map((word) => wordCells(word).map((cell, at) => tile(word.spelling[at], cell)));
    if (rows.length === 0) {
      rows.push(
        [...EMBLEM].filter((glyph) => maze.grid.join('').includes(glyph)).map((glyph) => tile(glyph)),
      );
      this.element.ariaHidden = 'true';
    }
    if (lang) this.element.lang = lang;
    this.element.ariaLabel = words.map(({ spelling }) => spelling).join(', ');
    this.element.style.setProperty('--rows', String(Math.min(rows.length, 4)));
    this.element.style.setProperty('--columns', String(Math.max(...rows.map((row) => row.length))));
    this.element.append(...rows.map((row) => el('div', {}, ...row)));
  }

  /** Call once the element is on the page. */
  lift(camera: Pick<MazeCamera, 'restingPlaceOf'>): void {
    if (isMotionReduced()) return;
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / this.origins.size);
    [...this.origins].forEach(([tile, cell], index) => {
      const from = camera.restingPlaceOf({ ...cell, width: 1, height: 1 });
      const to = tile.getBoundingClientRect();
      const [x, y] = [
        from.x - to.x + (from.width - to.width) / 2,
        from.y - to.y + (from.height - to.height) / 2,
      ];
      const scale = from.width / to.width;
      tile.animate(
        [
          { translate: `${x}px ${y}px`, scale, easing: 'ease-out' },
          {
            translate: `${x}px ${y - from.height / 4}px`,
            scale: scale * 1.22,
            rotate: `${index % 2 ? 5 : -5}deg`,
            offset: 0.35,
            easing: 'cubic-bezier(0.5, 0, 0.2, 1.2)',
          },
          { translate: '0 0', scale: 1 },
        ],
        { duration: LIFT_MS, delay: index * stagger, fill: 'backwards' },
      );
    });
  }
}

/** Moves against par, and the medal. */
export function scoreOf({ moves, own, world }: Position, previousBest: number | null): HTMLElement {
  const used = moves.length;
  const par = parOf(world.maze);
  const hasMedal = par !== null && used <= par && !own.isHelped;
  const solved = t(own.isHelped ? 'play.won.helped' : 'play.won.unaided', { moves: used });
  const spoken = [!own.isHelped && solved, par !== null && t('play.won.par', { par })];
  const remarks = [
    own.isHelped && solved,
    hasMedal && t(used < par ? 'play.won.beatPar' : 'play.won.metPar'),
    previousBest !== null && used < previousBest && t('play.won.newBest'),
    previousBest !== null && used > previousBest && t('play.won.best', { best: previousBest }),
    par !== null && !hasMedal && (previousBest ?? Infinity) > par && t('win.medalAtPar'),
  ];
  const figure = (value: number, label: string): HTMLElement =>
    el('div', {}, el('strong', {}, String(value)), el('span', { class: 'muted' }, label));
  return el(
    'div',
    { class: `score ${hasMedal ? 'has-medal' : ''}` },
    el(
      'div',
      { class: 'figures', 'aria-hidden': 'true' },
      figure(used, t('win.moves', { moves: used })),
      par !== null && el('div', { class: 'win-medal' }, icon(Medal)),
      par !== null && figure(par, t('win.par')),
    ),
    el('p', { class: 'visually-hidden' }, `${spoken.filter(Boolean).join(' ')} `),
    el('p', { class: 'remarks' }, remarks.filter(Boolean).join(' ')),
  );
}
