// The front page, and the campaign of rooms.

export const front = {
  'pack.rooms.name': 'Rooms',
  'pack.rooms.blurb': 'Small puzzles, each with one idea and a word to find.',
  'pack.rooms.ending':
    'The last letter settles, and the last door swings open. Behind you is a whole house of words, and you have put every one of them in its place. Ahead, the great mazes are waiting.',
  'pack.rooms.chapter.firstWords': 'First Words',
  'pack.rooms.chapter.thinIce': 'Thin Ice',
  'pack.rooms.chapter.downfall': 'Downfall',
  'pack.rooms.chapter.crosswinds': 'Crosswinds',
  'pack.rooms.chapter.lookingGlass': 'Looking Glass',
  'pack.rooms.chapter.hooks': 'Hooks and Snakes',
  'pack.rooms.chapter.thresholds': 'Thresholds',
  'pack.rooms.chapter.powderRoom': 'Powder Room',
  'pack.rooms.chapter.company': 'Two’s Company',
  'pack.rooms.chapter.afterYou': 'After You',
  'pack.rooms.chapter.lastWord': 'The Last Word',

  'room.againstPar': '{moves, plural, one {move} other {moves}} · par {par}',
  'room.paused': '{moves, plural, one {# move} other {# moves}} so far. Par is {par}.',

  'win.more': 'More',
  'win.moves': '{moves, plural, one {move} other {moves}}',
  'win.par': 'par',
  'win.medalAtPar': 'Meet par without help to win the medal.',
} as const;
