import type { Brush } from '../../art/brush';
import type { Maze } from '../../maze/maze';
import type { Move } from '../../maze/moves';
import { createMazeWorld, play, withEvents } from '../../maze/play';
import { pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { choreograph, type Cue } from '../board/choreography';
import { Playback, type Performer } from '../board/playback';
import { poseOf } from '../board/poses';
import { Shown } from '../board/shown';
import type { Miniature } from './miniature';

/** Slower than play, so that the eye can follow. */
const SPEED = 0.42;
const PAUSE_MS = { first: 800, between: 260, last: 1400 };

/** One showing of a loop: the engine plays the maze's solution, and the board's own choreography times it. */
export class LoopPlayer implements Performer {
  private readonly world: MazeWorld;
  private readonly shown: Shown;
  private readonly playback = new Playback(this);
  private readonly progress = new Map<Cue, number>();
  private readonly moves: Move[];
  private pause = PAUSE_MS.first;

  constructor(maze: Maze) {
    this.world = createMazeWorld(maze);
    this.shown = new Shown(this.world);
    this.moves = [...maze.solution] as Move[];
  }

  get isOver(): boolean {
    return this.moves.length === 0 && this.pause <= 0;
  }

  /** Returns true if the picture has changed. */
  advance(elapsedMs: number): boolean {
    const { world, playback, moves } = this;
    if (playback.isPlaying) {
      playback.advance(elapsedMs * SPEED);
      return true;
    }
    this.pause -= elapsedMs;
    if (this.pause > 0 || moves.length === 0) return false;
    const events = withEvents(world, () => play(world, moves.shift()!));
    playback.add(choreograph(events, (word) => world.words[word].cells.length));
    this.pause = moves.length > 0 ? PAUSE_MS.between : PAUSE_MS.last;
    return false;
  }

  draw(brush: Brush, miniature: Miniature): void {
    const { world, shown } = this;
    miniature.draw(brush, shown, world.width);
    for (const [cue, progress] of this.progress) {
      const pose = poseOf(cue, progress, world);
      if (pose) miniature.stamp(brush, shown.frameOf(pose.glyph, -1), pose);
      const { event } = cue;
      const lit =
        event.type === 'exploded'
          ? event.cells
          : event.type === 'solved'
            ? world.words[event.word].cells
            : [];
      const isBlast = event.type === 'exploded';
      const scale = isBlast ? 1.3 + progress : 1.1;
      brush.globalAlpha = 1 - progress ** 2;
      for (const cell of lit)
        miniature.stamp(brush, isBlast ? 'flash' : 'shine', {
          ...pointOf(world, cell),
          scaleX: scale,
          scaleY: scale,
        });
      brush.globalAlpha = 1;
    }
  }

  begin(cue: Cue): void {
    this.shown.begin(cue);
  }

  pose(cue: Cue, progress: number): void {
    this.progress.set(cue, progress);
  }

  finish(cue: Cue): void {
    this.progress.delete(cue);
    this.shown.finish(cue);
  }
}
