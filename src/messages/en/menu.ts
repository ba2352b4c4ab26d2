// The menu, kept mazes, links and the ending.

export const menu = {
  'pack.xorgramana.name': 'XorGramana',
  'pack.xorgramana.blurb': 'Push, drop, flip and blow up letters to spell words, then escape.',
  'pack.xorgramana.ending':
    'The last gate fades, and for the first time nothing falls. Every letter is where it belongs. The two shields step out into the daylight, side by side, with nothing left to spell.',
  'pack.xor.name': 'Xor',
  'pack.xor.blurb': 'Collect every mask, then escape, by the rules of 1987.',
  'pack.xor.footnote':
    'To play the original 15 mazes of 1987, choose Open and pick their files from the maps/ folder of your own copy of XorCurses (.xcm or .txt). They then stay under Your mazes.',
  'pack.xor.ending':
    'The last mask is lifted, and behind it there is only the open door. The fish lie still and the chickens roost. The two shields leave together, and the mazes go quiet.',
  'pack.imported.name': 'Your mazes',
  'pack.imported.blurb': 'Mazes that you have opened or been sent.',
  'pack.imported.footnote':
    'Choose Open, or drop files on this page, to add .maze, XorCurses or Chroma files. You can pick several at once.',

  'menu.mazes': 'Mazes',
  'menu.sets': 'Set of mazes',
  'menu.more': 'More',
  'menu.motus': 'Motus',
  'menu.editor': 'Editor',
  'menu.open': 'Open',
  'menu.picker': 'Open mazes or a replay',
  'menu.options': 'Options',
  'menu.help': 'Help',
  'menu.solvedCount': '{solved}/{total} solved',
  'menu.seeEnding': 'See the ending',
  'menu.quitTo': 'Quit to the menu',
  'menu.partFailed': 'That part of the game did not load',
  'menu.partFailedAdvice': 'Check your connection, then reload the page.',
  'menu.numbered': '{number}. {title}',
  'menu.untitled': 'Untitled',
  'menu.unnamedPack': 'My mazes',
  'menu.best': '{helped, select, true {Best {moves}, with help} other {Best {moves}}}',
  'menu.solvedEarlier': 'Solved on an earlier version',
  'menu.underWay': '{status, select, lost {Lost at move {moves}} other {Under way at move {moves}}}',
  'menu.par': 'Par {par}',
  'menu.medal': 'Medal',
  'menu.solved': 'Solved',
  'menu.watchBest': 'Watch your best replay of {title}',
  'menu.removeNamed': 'Remove {title}',
  'menu.removeQuestion': 'Remove “{title}”?',
  'menu.removeWarning': 'Your progress in it goes too. The file that it came from is not touched.',
  'menu.removePack': 'Remove the pack {name}',
  'menu.removePackWarning':
    '{count, plural, one {Its maze goes, with your progress in it.} other {Its # mazes go, with your progress in them.}} The file that it came from is not touched.',
  'menu.remove': 'Remove',
  'menu.keep': 'Keep it',

  'open.outdatedReplay': 'This replay was made on an earlier version of the maze, and plays on that version.',

  'link.shared': 'A shared maze',
  'link.sharedBy': 'A shared maze by {author}',
  'link.differs': 'You have kept another version of this maze',
  'link.keep': 'Keep it',
  'link.kept': 'It is kept in the menu, under {set}.',
  'link.update': 'Update it',
  'link.updated': 'Your copy is updated, and your progress stays.',
  'link.watch': 'Watch their replay',
  'link.editCopy': 'Edit a copy',
  'link.copy': 'Copy a link',
  'link.refused': 'That link did not open',
  'link.refusedAdvice': 'Ask for the link again, or for the maze as a file.',

  // Spelt in tiles, so only the letters a to z.
  'ending.tiles': 'escaped',
  'ending.heading': 'You have finished {name}',
  'ending.totals':
    '{mazes, plural, one {# maze} other {# mazes}} in {moves, plural, one {# move} other {# moves}}, with {medals, plural, one {# medal} other {# medals}}.',
  'ending.medalsLeft': 'Every maze gives a medal for meeting its par.',
  'ending.nothingLeft': 'There is nothing left to beat but a maze of your own.',
  'ending.thanks': 'Thank you for playing.',
  'ending.menu': 'Menu',
  'ending.makeMaze': 'Make a maze',
} as const;
