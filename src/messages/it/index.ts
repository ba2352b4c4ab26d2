import { daily } from './daily';
import { editor } from './editor';
import { files } from './files';
import { front } from './front';
import { help } from './help';
import { make } from './make';
import { menu } from './menu';
import { motus } from './motus';
import { objects } from './objects';
import { options } from './options';
import { play } from './play';
import { rooms } from './rooms';
import { saves } from './saves';
import { shell } from './shell';

/** The Italian messages, which are model-made. */
export const ITALIAN = {
  ...daily,
  ...editor,
  ...files,
  ...front,
  ...help,
  ...make,
  ...menu,
  ...motus,
  ...objects,
  ...options,
  ...play,
  ...rooms,
  ...saves,
  ...shell,
};
