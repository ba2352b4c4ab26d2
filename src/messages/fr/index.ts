import type { Catalogue } from '../translate';
import { motus } from './motus';
import { shell } from './shell';

/** The French messages, loaded on demand. */
export const FRENCH: Catalogue = { ...motus, ...shell };
