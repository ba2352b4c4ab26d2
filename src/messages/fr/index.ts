import type { Catalogue } from '../translate';
import { shell } from './shell';

/** The French messages, loaded on demand. */
export const FRENCH: Catalogue = { ...shell };
