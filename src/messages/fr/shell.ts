import type { Catalogue } from '../translate';

export const shell = {} satisfies Catalogue;
