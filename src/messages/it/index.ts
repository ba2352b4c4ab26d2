import type { Catalogue } from '../translate';
import { shell } from './shell';

/** The Italian messages, loaded on demand. */
export const ITALIAN: Catalogue = { ...shell };
