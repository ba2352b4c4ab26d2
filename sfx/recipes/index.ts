import { MAZE_RECIPES } from './maze';
import { MOTUS_RECIPES } from './motus';

export const RECIPES = { ...MAZE_RECIPES, ...MOTUS_RECIPES };

export type SoundName = keyof typeof RECIPES;
