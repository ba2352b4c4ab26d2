import { pointText } from '../maze/check';
import { DELTA_X, DELTA_Y, DIRECTIONS } from '../maze/directions';
import { wordCells, type Point, type Word } from '../maze/maze';

/** A rectangle of cells. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function shifted<T extends Point>(thing: T, by: Point): T {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

export function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The area with these two cells at opposite corners. */
export function areaBetween(a: Point, b: Point): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function areaOfWord(word: Word): Area {
  return areaBetween(word.at, wordCells(word).at(-1) ?? word.at);
}

export function lastCellOf({ x, y, width, height }: Area): Point {
  return { x: x + width - 1, y: y + height - 1 };
}

export function contains(area: Area, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function encloses(outer: Area, inner: Area): boolean {
  return contains(outer, inner) && contains(outer, lastCellOf(inner));
}

/** The place in `area` nearest to a cell, or to the corner of an area, at which all of it fits. */
export function keptInside(area: Area, { x, y, width = 1, height = 1 }: Point & Partial<Area>): Point {
  return {
    x: Math.max(area.x, Math.min(area.x + area.width - width, x)),
    y: Math.max(area.y, Math.min(area.y + area.height - height, y)),
  };
}

export function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** In reading order. */
export function cellsOf({ x, y, width, height }: Area): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

/** The cells from one to another with no gap, however fast the pointer went. */
export function lineBetween(from: Point, to: Point): Point[] {
  const by = offset(from, to);
  const steps = Math.max(Math.abs(by.x), Math.abs(by.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) =>
    shifted(from, { x: Math.round((by.x * step) / steps), y: Math.round((by.y * step) / steps) }),
  );
}

export function neighboursOf({ x, y }: Point): Point[] {
  return DIRECTIONS.map((way) => ({ x: x + DELTA_X[way], y: y + DELTA_Y[way] }));
}

/** `start`, and then the open cells that are joined to it by their sides, nearest first. */
export function flood(start: Point, isOpen: (cell: Point) => boolean): Point[] {
  const found = [start];
  const seen = new Set([pointText(start)]);
  for (const cell of found) {
    for (const next of neighboursOf(cell)) {
      if (seen.has(pointText(next)) || !isOpen(next)) continue;
      seen.add(pointText(next));
      found.push(next);
    }
  }
  return found;
}
