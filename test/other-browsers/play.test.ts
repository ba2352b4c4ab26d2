import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addedDelayMs, SOUND_FILES, SOUND_ONSETS, SOUNDS_ARE_READY } from '../../scripts/sound-check';
import { writeLink } from '../../src/formats/link';
import { readMaze } from '../../src/formats/read-maze';
import { CAT_FLAP } from '../unit/formats/samples';
import { freePort, startServer } from './driver';
import { missingParts } from './missing-parts';
import { Player } from './player';
import { startChromium, startFirefox } from './puppeteer';
import { startWebKit } from './webkit';

const PICTURED = { menu: '#/', maze: '#/maze/xor/1', motus: '#/motus', editor: '#/editor' };
const PICTURES = 'test-results/other-browsers';
const firstMaze = readMaze(readFileSync(`levels/xorgramana/${readdirSync('levels/xorgramana')[0]}`)).maze;

let root: string;
const inChromium = {};

function keep(name: string, picture: Buffer) {
  mkdirSync(PICTURES, { recursive: true });
  writeFileSync(`${PICTURES}/${name}.png`, picture);
  return picture;
}

beforeAll(async () => {
  const port = process.env.TEST_PORT ?? (await freePort());
  root = `http://127.0.0.1:${port}/`;
  return startServer(root, process.execPath, 'dist/cli/xorgramana.js', '--port', String(port));
});

test('Chromium gives the pictures to compare with, and the comparison notices a missing canvas', async () => {
  const player = new Player(await startChromium(), root);
  try {
    for (const [name, address] of Object.entries(PICTURED)) {
      inChromium[name] = keep(`${name}-Chromium`, await player.pictureOf(address));
      await player.driver.evaluate(
        `document.querySelectorAll('#canvas, .logo canvas').forEach((part) => part.remove())`,
      );
      expect(missingParts(inChromium[name], await player.driver.screenshot()), name).not.toEqual([]);
    }
  } finally {
    await player.driver.close();
  }
});

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (browser, start) => {
  let player: Player;
  beforeAll(async () => void (player = new Player(await start(), root)));
  afterAll(() => player?.driver.close());

  // First, while nothing is stored.
  test.each(Object.entries(PICTURED))('the %s has no part missing', async (name, address) => {
    const picture = keep(`${name}-${browser}`, await player.pictureOf(address));
    expect(missingParts(inChromium[name], picture)).toEqual([]);
  });

  test('a game survives a reload, and is won with a hint', async () => {
    const { solution } = firstMaze;
    await player.open('#/maze/xorgramana/1');
    const { maze } = await player.move(solution.slice(0, -3));
    expect(maze).toMatchObject({ status: 'playing', moves: solution.length - 3 });
    await player.driver.reload();
    expect((await player.settled()).maze).toEqual(maze);

    // Each press gives away more, and the last plays the moves.
    for (let presses = 0; presses < 12 && (await player.inspect()).maze.status === 'playing'; presses++)
      await player.press('h');
    expect(await player.settled()).toMatchObject({ screen: 'prompt', maze: { status: 'won' } });
    expect(await player.text()).toContain('with help');
  });

  test('every sound is what its recipe makes, with no added delay', async () => {
    const { evaluate } = player.driver;
    await player.open('#/');
    await expect.poll(() => evaluate(SOUNDS_ARE_READY)).toBe(true);
    expect(addedDelayMs(await evaluate(SOUND_FILES), await evaluate(SOUND_ONSETS))).toBeLessThan(2);
  });

  test('a key makes a sound', async ({ skip }) => {
    const { evaluate } = player.driver;
    await player.open('#/');
    await expect.poll(() => evaluate(SOUNDS_ARE_READY)).toBe(true);
    await player.press('z');
    const canPlay = `new Promise((answer) => {
      new AudioContext().resume().then(() => answer(true));
      setTimeout(answer, 10000, false);
    })`;
    skip(!(await evaluate(canPlay)), 'this machine has no sound output');

    await evaluate(
      'void Howler.masterGain.connect((window.meter = new AnalyserNode(Howler.ctx, { fftSize: 32768 })))',
    );
    const peak =
      '((samples) => (meter.getFloatTimeDomainData(samples), Math.max(...samples)))(new Float32Array(32768))';
    expect(await evaluate(peak)).toBe(0);
    await expect
      .poll(() => player.press('ArrowDown', 'ArrowUp').then(() => evaluate(peak)))
      .toBeGreaterThan(0.02);
  });

  test('a double click on Pause pauses', async () => {
    await player.open('#/maze/xor/1');
    const { x, y } = await player.driver.evaluate(
      `document.querySelector('[data-action=pause]').getBoundingClientRect().toJSON()`,
    );
    await player.driver.doubleClick(Math.round(x) + 20, Math.round(y) + 20);
    expect((await player.settled()).screen).toBe('prompt');
  });

  test('a row of Motus is played and revealed', async () => {
    const { accepted } = await (await fetch(`${root}words/en.json`)).json();
    await player.open('#/motus/en');
    const { entry } = (await player.press('Enter')).motus;
    const word = accepted.find((candidate) => new RegExp(entry).test(candidate)) ?? accepted[0];
    const { motus } = await player.press(...word, 'Enter');
    expect(motus.rows).toEqual([{ word, clues: expect.stringMatching(/^[gbr]{6}$/) }]);
  });

  test('the editor checks a maze', async () => {
    await player.open('#/editor');
    expect((await player.press('1', 'ArrowRight', 'ArrowRight', '>', 'F4')).editor.problems).toEqual([]);
    await expect.poll(() => player.text()).toContain('Solvable in 3 moves');
  });

  test('a link opens and is won, and Quit leaves no entry for it in the history', async () => {
    const { maze } = readMaze(CAT_FLAP);
    expect((await player.open(`#/link/${writeLink(maze)}`)).screen).toBe('maze');
    expect(await player.move(maze.solution)).toMatchObject({ screen: 'prompt', maze: { status: 'won' } });
    expect((await player.press('n')).screen).toBe('menu');
    expect(await player.driver.evaluate('[location.hash, history.state.trail]')).toEqual(['#/', ['#/']]);
  });
});
