import { cpus } from 'node:os';
import { benchEditor } from './editor';
import { benchEngine } from './engine';
import { benchHeap } from './heap';
import { benchLoad, benchTransfer } from './loading';
import { benchMenu } from './menu';
import { benchMaker } from './maker';
import { benchMotusReview } from './motus';
import { benchIdle, benchKey } from './response';
import { benchScrolling } from './scrolling';
import { benchSeek } from './seek';
import { benchSounds } from './sounds';

// `npm run bench` runs them all, and `npm run bench -- load heap` only those. docs/performance.md gives the methods.

// prettier-ignore
const BENCHMARKS: Record<string, [measure: string, target: string, run: () => string | Promise<string>]> = {
  engine: ['Speed of the rules', '1.6× the first release on the mazes of 1987', benchEngine],
  seek: ['Seeking anywhere in 2,000 moves', 'under 16 ms', benchSeek],
  review: ['The review of a Motus round', 'within half a second', benchMotusReview],
  maker: ['Rooms for 60 seeded words in three languages', 'all winnable within 10 s, 90% real puzzles, a first room in 2 s at the median', benchMaker],
  sounds: ['The sounds, gzipped', '120 kB or less, with no added delay', benchSounds],
  transfer: ['Transferred before the menu is usable, gzipped', '300 kB or less', benchTransfer],
  load: ['Cold load to a usable menu at 9 Mbit/s and 60 ms', 'within 1.3× of an empty page of only our parts of Phaser', benchLoad],
  menu: ['Opening the menu on 250 kept mazes', '50 ms', benchMenu],
  key: ['Key press to the first frame that shows it', 'the next frame', benchKey],
  canvas: ['Script time a frame while scrolling, 95th percentile', '1.5 ms or less', () => benchScrolling('canvas')],
  webgl: ['The same with the WebGL renderer', '2 ms or less', () => benchScrolling('webgl')],
  editor: ['Script time a frame while editing 128×128, 95th percentile', '6 ms or less', benchEditor],
  idle: ['Frames drawn when left alone for 5 seconds', 'none', benchIdle],
  heap: ['Heap after entering and leaving 100 mazes', 'within 10% of the heap after 10', benchHeap],
};

const names = Object.keys(BENCHMARKS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}`);
for (const name of asked.length > 0 ? asked : names) {
  const [measure, target, run] = BENCHMARKS[name];
  console.log(`\n${name}: ${measure}\n  target    ${target}`);
  console.log(`  measured  ${(await run()).replaceAll('\n', '\n            ')}`);
}
