import { addComponent, addEntity, createWorld, query } from 'bitecs';
import { behavioursOf, createComponents, JOURNALLED_STORES, type Behaviour } from './components';
import { BOTH_AXES } from './directions';
import { ANY_SHIELD, wordCells, type Maze } from './maze';
import { FLOOR_GLYPH, OBJECTS } from './objects';
import { ruleSetOf } from './rule-sets';
import { cellOf } from './status';
import { ACTIVE_SHIELD, FLOOR, OFF_GRID, SOLVED, type MazeState, type MazeWorld } from './world';

function emptyState(maze: Maze, objectCount: number): MazeState {
  const width = maze.grid[0].length;
  const height = maze.grid.length;
  const countersBase = width * height;
  const storesBase = countersBase + SOLVED + maze.words.length;
  const storeSize = objectCount + 1;
  const memory = new Int32Array(storesBase + JOURNALLED_STORES * storeSize);
  // One literal, with the stores last, gives every world the same shape and keeps property reads fast.
  return {
    maze,
    width,
    height,
    ruleSet: ruleSetOf(maze),
    offsets: Int32Array.of(0, -1, 1, -width, width),
    memory,
    grid: memory.subarray(0, countersBase),
    counters: memory.subarray(countersBase, storesBase),
    countersBase,
    journal: new Int32Array(4096),
    journalLength: 0,
    queue: new Int32Array(256),
    queueHead: 0,
    queueTail: 0,
    events: null,
    shields: new Int32Array(3),
    teleports: [],
    gravitators: [],
    maskTotal: 0,
    words: maze.words.map((word) => ({
      cells: wordCells(word).map((point) => cellOf({ width }, point)),
      codes: Array.from(word.spelling, (letter) => letter.charCodeAt(0)),
      gates: word.opens.map((point) => cellOf({ width }, point)),
    })),
    hasMeetings: maze.words.some((word) => word.spelling.includes(ANY_SHIELD)),
    ...createComponents(memory, storesBase, storeSize),
  };
}

function spawn(world: MazeWorld, cell: number, behaviours: readonly Behaviour[]): void {
  const entity = addEntity(world);
  addComponent(world, entity, world.Position);
  world.Position.cell[entity] = cell;
  world.grid[cell] = entity;
  for (const [component, store, value] of behaviours) {
    addComponent(world, entity, component);
    store[entity] = value;
  }
}

/** The entities that have a component, on the grid or not, in the order that the file gives them. */
export function entitiesWith(world: MazeWorld, component: object): number[] {
  return Array.from(query(world, [component])).sort((a, b) => a - b);
}

/** The maze exactly as it is written, before any opening fall. It must have passed `checkMaze`. */
export function loadWorld(maze: Maze): MazeWorld {
  const glyphs = [...maze.grid.join('')];
  const world = createWorld(emptyState(maze, glyphs.filter((glyph) => glyph !== FLOOR_GLYPH).length));
  const behaviours = new Map(OBJECTS.map((kind) => [kind.glyph, behavioursOf(kind, world)]));
  glyphs.forEach((glyph, cell) => {
    if (glyph !== FLOOR_GLYPH) spawn(world, cell, behaviours.get(glyph)!);
  });

  world.Filter.axes[FLOOR] = BOTH_AXES;
  world.Position.cell[FLOOR] = OFF_GRID;
  world.counters[ACTIVE_SHIELD] = maze.start;
  for (const shield of entitiesWith(world, world.Shield)) world.shields[world.Shield.number[shield]] = shield;
  world.teleports = entitiesWith(world, world.Teleport);
  world.gravitators = entitiesWith(world, world.Gravitates);
  world.maskTotal = entitiesWith(world, world.Mask).length;
  return world;
}
