import { describe, expect, it } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { checkRoom } from '../../../src/rooms/checks/check-room';
import { readLesson } from '../../../src/rooms/checks/lessons';
import { readNotes } from '../../../src/rooms/checks/notes';
import { tighten } from '../../../src/rooms/maker/tighten';

const file = (head: string, rows: string) => `${head}\ngrid:\n${rows.replaceAll(' ', '\n')}\n`;
const check = (text: string, dictionary?: string[]) =>
  checkRoom(readMaze(text).maze, { notes: readNotes(text), dictionary });

const WING_ROWS = '######### #....#### #..i.1.## ###.##..# ##...gw.# ####.n..# #####>### #########';
const wing = (head = '', rows = WING_ROWS) => file(`${head}\nword: wing at 2,4 across`, rows);

describe('the checks', () => {
  it('pass a room with an idea, and find the idea', () => {
    const report = check(wing('; lesson: i stops w astray'), ['wing', 'king']);
    expect(report.faults).toEqual([]);
    expect(report.verdicts).toMatchObject({ fair: 'pass', lesson: 'pass', obvious: 'pass' });
    expect(report.story).toMatchObject({ moves: 34, pushes: 6, inPlace: 1, blanks: 4, walkOut: 1 });
    expect(report.story!.turns).toContainEqual({ kind: 'tool', glyph: 'i', other: 'w', move: 11 });
  });

  it('show how a lesson is bypassed', () => {
    const { faults, lessons } = check(wing('; lesson: i pushed up'));
    expect(faults).toEqual(['lesson']);
    expect(lessons[0]).toMatchObject({ result: 'bypassed', moves: expect.stringMatching(/^[lrud]{34,}$/) });
  });

  it('name clutter, unless it is a decoy', () => {
    const rows = WING_ROWS.replace('####.n', '#e##.n');
    expect(check(wing('', rows))).toMatchObject({ faults: ['clutter'], clutter: [{ x: 1, y: 5 }] });
    expect(check(wing('; decoy: 1,5', rows)).faults).toEqual([]);
  });

  it('find a rival only for a word with no clue', () => {
    const room = (clue: string) =>
      file(`word: ae at 3,3 across\n${clue}`, '######## #1.....# #..a.e.# #......# #.....># ########');
    expect(check(room(''), ['ae', 'ea', 'aa']).rivals.map(({ spelling }) => spelling)).toEqual(['ea']);
    expect(check(room('clue: One'), ['ea']).verdicts.fair).toBe('skipped');
  });

  it('fail an obvious room, unless it is excused with a reason', () => {
    const room = (head: string) => file(`${head}\nword: a at 3,1 across`, '###### #1a..# ##>### ######');
    expect(check(room(''))).toMatchObject({ faults: ['obvious'], obviousWin: 'rd' });
    expect(check(room('; except: obvious - it teaches pushing')).faults).toEqual([]);
    expect(readNotes('; except: obvious').unreadable).toHaveLength(1);
  });

  it('fail a room that cannot be won, a long stored solution, a tight limit and a large grid', () => {
    expect(check(file('word: a at 1,1 across', '###### #1a..# ##>### ######')).faults).toEqual(['winnable']);
    expect(check(wing(`solution: rl${check(wing()).solution}`)).faults).toEqual(['par']);
    expect(check(wing('moves: 40')).faults).toEqual(['limit']);
    expect(check(file('', `${'#'.repeat(99)} #1>${'#'.repeat(96)} ${'#'.repeat(99)}`)).faults).toEqual([
      'size',
    ]);
  });

  it('fail a shuffle', () => {
    const ladder = file(
      'word: ae at 2,2 across\nword: ea at 2,2 across\nword: ae at 2,3 down\nword: ea at 4,2 down',
      '####### #1....# #.a.e.# #.....# #.....# #....># #######',
    );
    expect(check(ladder).verdicts.shuffle).toBe('fail');
  });

  it('count unfinished searches as faults', () => {
    expect(checkRoom(readMaze(wing()).maze, { work: 10 })).toMatchObject({
      verdicts: { winnable: 'unknown' },
      faults: ['winnable'],
    });
  });
});

it('reads notes as people type them', () => {
  expect(
    readNotes('\uFEFF; Lesson: e falls \r\n;decoy: 1, 2 3,4 - lures\r; pin: 1,1 to 2,1\n; pin: all'),
  ).toEqual({
    lessons: ['e falls'],
    decoys: [
      { x: 1, y: 2 },
      { x: 3, y: 4 },
    ],
    pins: [
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ],
    exceptions: {},
    unreadable: ['; pin: all'],
  });
});

describe('lessons', () => {
  it.each([
    ['f falls down', 'f at 3,2', '###### #1f.## ##>.## ######'],
    ['o slides right', 'o at 4,1', '###### #1o..# ##>### ######'],
    ['b flips by push', 'd at 3,1', '###### #1b..# ##>### ######'],
    ['b flips by hit', 'p at 3,3', '###### #1f.## ##>.## ###b## ######'],
    ['f detonates', '* at 2,3', '###### #1f.## ###.## ###h## ##>### ######'],
    ['# blasted at 2,3', '* at 2,3', '###### #1f.## ###.## ###h## ##>### ######'],
    ['a uses field', 'a at 3,1', '###### #1a-.# ##>### ######'],
    ['a leaves blank', 'a at 2,1\nword: a at 3,1', '###### #1a..# ##>### ######'],
    ['shield holds f', 'a at 3,2', '###### ##f### #1a.## ##>### ######'],
    ['f beats c', '* at 2,2', '###### ##f### #1@c## #>#### ######'],
    ['teleport', '* at 4,1', '###### #1++.# ####># ######'],
    ['switch', '* at 4,1', '###### #1#2.# ####># ######'],
    ['word a before *', 'a at 3,1\nword: * at 2,2', '###### #1a..# ##.>## ######'],
  ])('%s is needed where it should be', (lesson, words, rows) => {
    const lines = `word: ${words}`.replace(/(\d,\d)/g, '$1 across');
    expect(
      check(file(`; lesson: ${lesson}\n; lesson: e moves\n${lines}`, rows)).lessons.map(
        ({ result }) => result,
      ),
    ).toEqual(['needed', 'bypassed']);
  });

  it.each([
    'e dances',
    'e pushed o',
    'ee pushed',
    'e enters 40,1',
    'shield moves',
    'word cat before dog',
    '',
  ])('"%s" cannot be read', (lesson) => {
    expect(readLesson(lesson, readMaze(wing()).maze)).toBeNull();
  });
});

it('tightens an unwinnable sketch into a room that needs its lesson, and keeps its pins', () => {
  const text = file(
    '; lesson: e stops o astray\n; pin: 6,4\nword: oe at 3,2 across',
    '######## #o....e# #......# #.1....# #.....># ########',
  );
  const notes = readNotes(text);
  expect(check(text).faults).toEqual(['winnable']);
  const [room] = tighten(readMaze(text).maze, { notes, seed: 1, work: 450_000, pushes: 8 });
  expect(checkRoom(room, { notes }).faults).toEqual([]);
  expect(room.grid[4][6]).toBe('>');
}, 60_000);
