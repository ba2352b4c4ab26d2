import type { Material } from '../material';
import { books, brick, iron, planks, sandstone } from './built';
import { hedge, moss, scales } from './living';
import { clockwork, ice, marbling, mirrors } from './polished';

/** A chapter's manifest names one as its `material`. */
export const MATERIALS: readonly Material[] = [
  brick,
  ice,
  moss,
  planks,
  mirrors,
  scales,
  sandstone,
  iron,
  hedge,
  clockwork,
  books,
  marbling,
];

export function materialNamed(name: string | undefined): Material | undefined {
  return MATERIALS.find((material) => material.name === name);
}
