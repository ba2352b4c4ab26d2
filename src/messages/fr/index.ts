import { ENGLISH } from '../en';
import { motus } from './motus';
import { shell } from './shell';

export const FRENCH = { ...ENGLISH, ...motus, ...shell };
