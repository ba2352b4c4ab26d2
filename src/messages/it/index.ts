import { ENGLISH } from '../en';
import { motus } from './motus';
import { shell } from './shell';

export const ITALIAN = { ...ENGLISH, ...motus, ...shell };
