import type { Catalogue } from '../translate';
import { motus } from './motus';
import { shell } from './shell';

/** The Italian messages, loaded on demand. */
export const ITALIAN: Catalogue = { ...motus, ...shell };
