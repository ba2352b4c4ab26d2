import type { Maze, Point, Tip } from '../maze/maze';
import { areaBetween, keptInside, lastCellOf, samePoint, shifted, type Area } from './area';

/** A rectangle of cells with a text. Tips and rooms are both regions, and every edit treats them alike. */
export type Region = Tip;

export const REGION_KINDS = ['tips', 'rooms'] as const;
export type RegionKind = (typeof REGION_KINDS)[number];
export type Regions = Pick<Maze, RegionKind>;

export function areaOfRegion({ from, to }: Region): Area {
  return areaBetween(from, to);
}

export function cornersOf(area: Area): Pick<Region, 'from' | 'to'> {
  return { from: { x: area.x, y: area.y }, to: lastCellOf(area) };
}

export function shiftedRegion(region: Region, by: Point): Region {
  return { ...region, from: shifted(region.from, by), to: shifted(region.to, by) };
}

/** The part of a region that lies in an area. */
export function clampedRegion(region: Region, area: Area): Region {
  return { ...region, from: keptInside(area, region.from), to: keptInside(area, region.to) };
}

export function isSameRegion(a: Region, b: Region): boolean {
  return samePoint(a.from, b.from) && samePoint(a.to, b.to) && a.text === b.text;
}

/** Makes the same change to the list of each kind. */
export function mapRegions(source: Regions, change: (list: Region[], kind: RegionKind) => Region[]): Regions {
  return { tips: change(source.tips, 'tips'), rooms: change(source.rooms, 'rooms') };
}

export function addRegion(maze: Maze, kind: RegionKind, area: Area): Maze {
  return { ...maze, [kind]: [...maze[kind], { ...cornersOf(area), text: '' }] };
}

export function changeRegion(maze: Maze, kind: RegionKind, index: number, change: Partial<Region>): Maze {
  return { ...maze, [kind]: maze[kind].with(index, { ...maze[kind][index], ...change }) };
}

export function removeRegion(maze: Maze, kind: RegionKind, index: number): Maze {
  return { ...maze, [kind]: maze[kind].toSpliced(index, 1) };
}
