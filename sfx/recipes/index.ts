import { MAZE_RECIPES } from './maze';

export const RECIPES = { ...MAZE_RECIPES };

export type SoundName = keyof typeof RECIPES;
