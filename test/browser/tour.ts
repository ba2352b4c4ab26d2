import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { writeLink } from '../../src/formats/link';
import { readMaze } from '../../src/formats/read-maze';
import { open, pressAll, settled } from './game';
import { asFile, bundled, chooseFiles, CORRIDOR, DEATH_TRAP, expectScreen, pressMoves } from './maze';
import { guess, useWords } from './motus';

/** Walks through every screen and dialog, in any language. `textOf` words a message, and `look` is called at each stop. */
export function tours(page: Page, textOf: (id: string) => string, look: (stop: string) => Promise<void>) {
  const top = page.locator('.screen:not([inert])');
  let stops = 0;
  const stopAt = async (screen) => {
    await expectScreen(page, screen);
    await settled(page);
    await look(`stop ${++stops}, ${screen}`);
  };
  const keys = async (screen, ...names) => {
    for (const key of names) {
      await pressAll(page, key);
      await settled(page);
    }
    await stopAt(screen);
  };
  const press = async (screen, id) => {
    const controls = top.locator('button, a').filter({ visible: true });
    await controls
      .filter({ hasText: textOf(id) })
      .first()
      .click({ timeout: 15_000 });
    await stopAt(screen);
  };
  const visit = async (screen, address) => {
    await open(page, address);
    await stopAt(screen);
  };
  const play = async (moves) => {
    await pressMoves(page, moves);
    await stopAt('prompt');
  };
  const linkTo = (text) => `#/link/${writeLink(readMaze(text).maze)}`;

  return {
    async menus() {
      await page.addInitScript(
        (made) => {
          const data = [{ fingerprint: 'earlier', maze: '', moves: 'r', helped: false }];
          for (let number = 1; number <= 15; number++)
            localStorage[`xorgramana/wins/xor/${number}`] = JSON.stringify({ version: 1, data });
          for (const [key, record] of Object.entries(made)) localStorage[key] = JSON.stringify(record);
        },
        JSON.parse(readFileSync('test/data/stored/made-1.json', 'utf8')),
      );
      await visit('menu', '#/');
      await keys('menu', 'PageDown');
      await press('ending', 'menu.seeEnding');
      await press('menu', 'ending.menu');
      await press('menu', 'pack.imported.name');
      await chooseFiles(page, asFile('grid:\n###\n#1\n###\n'));
      await stopAt('dialog');
      await keys('help', 'Escape', '?');
      for (const tab of ['objects', 'controls', 'credits']) await press('help', `help.${tab}`);
      await keys('options', 'Escape', 'o');
      await press('keys', 'options.changeKeys');
      await press('key', 'play.action.undo');
      await keys('dialog', 'm');
      await visit('rooms', '#/rooms');
      await visit('archive', '#/daily/archive');
      await visit('make', '#/make');
      await press('share', 'make.send');
      await visit('maze', '#/daily');
      await keys('prompt', 'Escape');
      await press('dialog', 'daily.languages');
    },

    async mazes() {
      await visit('maze', '#/maze/rooms/1');
      await keys('maze', 'h');
      await play(bundled('rooms', 1).solution);
      await visit('maze', '#/maze/xorgramana/1');
      await pressMoves(page, bundled('xorgramana', 1).solution.slice(0, 3));
      await keys('look', 'l');
      await keys('explain', 'Escape', 'i');
      await keys('prompt', 'Escape', 'Escape');
      await press('prompt', 'win.more');
      await keys('paste', 'p');
      await press('maze', 'play.cancel');
      await keys('prompt', 'Escape');
      await pressAll(page, 'y');
      await keys('replay', 'Home');
      await visit('maze', linkTo(DEATH_TRAP));
      await play('rrr');
      await visit('maze', linkTo(CORRIDOR.replace('#1.', '#1[')));
      await keys('map', 'ArrowRight', 'm');
      await keys('maze', 'Escape');
      await play('r'.repeat(8));
      await visit('dialog', '#/link/broken');
    },

    async editor() {
      await visit('editor', '#/editor');
      await keys('editor', '1', 'a', '>');
      await keys('dialog', 'F1');
      await keys('room', 'Escape', 'F3');
      await press('editor', 'editor.cancel');
      await keys('checks', 'Shift+F4');
      await keys('share', 'Escape', 'Control+s');
      await press('editor', 'editor.close');
      for (const tab of ['words', 'maze', 'check']) await press('editor', `editor.tab.${tab}`);
      await keys('drafts', 'Control+o');
      await press('pack', 'editor.pack.heading');
    },

    async motus() {
      await useWords(page);
      await visit('motus', '#/motus');
      await keys('motus', 'Enter');
      await press('motus', 'motus.ownWord');
      await press('motus', 'motus.close');
      await keys('motus', '?');
      await press('motus', 'motus.close');
      await press('motus', 'motus.start');
      await guess(page, 'pocket');
      await keys('motus', 'Escape');
      await press('motus', 'motus.surrender');
    },
  };
}

/** Text that is cut off, that spills from its control, that breaks in mid-word, or that only scrolling sideways would show. Runs in the page. */
export function spiltTexts() {
  const faults = [];
  const faultOf = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    const isBeside = (box) => text.left < box.left - 1 || text.right > box.right + 1;
    // The box of a line is a little taller than its letters.
    const isAbove = (box) => text.top < box.top - 4 || text.bottom > box.bottom + 4;
    let [fault, canScroll] = ['', false];
    for (let parent = node.parentElement; parent !== document.body; parent = parent.parentElement) {
      const box = parent.getBoundingClientRect();
      const { overflowY, clipPath } = getComputedStyle(parent);
      if (overflowY !== 'visible' && (box.width <= 1 || clipPath !== 'none')) return '';
      canScroll ||= /auto|scroll/.test(overflowY);
      const isFrame = overflowY !== 'visible' || parent.matches('button, a.button, .panel, .card, .screen');
      if (isFrame && (isBeside(box) || (!canScroll && isAbove(box))))
        fault ||= parent.className || parent.tagName;
    }
    const isBroken = ({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    };
    return text.width > 0 && (fault || ([...node.data.matchAll(/\p{L}+/gu)].some(isBroken) && 'its line'));
  };
  for (const root of document.querySelectorAll('.screen:not([inert]), #toasts')) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const fault = node.parentElement.checkVisibility({ visibilityProperty: true }) && faultOf(node);
      if (fault) faults.push(`“${node.data}” spills from ${fault}`);
    }
  }
  return faults;
}
