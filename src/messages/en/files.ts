// What is wrong with a maze, a file or a link.

export const files = {
  // A maze's problems, for those who see its pictures.
  'problem.size': 'The grid is {width}×{height}, but a maze is from {least}×{least} to {most}×{most}.',
  'problem.raggedFirstRow':
    'The rows are ragged: this one has {length, plural, one {# cell} other {{length} cells}}, and the others have {expected}.',
  'problem.raggedRow':
    'The rows are ragged: this one has {length, plural, one {# cell} other {{length} cells}}, and the first has {expected}.',
  'problem.unknownGlyph': 'This cell holds something that the game does not know.',
  'problem.holeInBorder': 'There is a hole in the border, which must be all wall.',
  'problem.foreignLetter': 'An Xor maze has no letter {glyph}: it uses only fish, chickens, bombs and dolls.',
  'problem.extraShield': 'There is more than one {shield, select, 1 {blue} other {red}} shield.',
  'problem.noShield': 'There is no shield: a maze needs the blue one, the red one, or both.',
  'problem.absentStart':
    'The {shield, select, 1 {blue} other {red}} shield is to start, but it is not in the maze.',
  'problem.teleports':
    'There {count, plural, one {is only one teleport} other {are {count} teleports}}: a maze has none or two.',
  'problem.noExit': 'There is no exit.',
  'problem.moves': 'The moves allowed must be a whole number from 1 to {most, number}.',
  'problem.foreignWord': 'An Xor maze has no words.',
  'problem.spelling': 'A word is spelt with the letters a to z, and * for a shield.',
  'problem.wordOffGrid': 'The word at {cell} runs off the grid.',
  'problem.gate': 'The gate at {cell} is not a force field.',
  'problem.tipOffGrid': "The tip's cell {cell} is off the grid.",
  'problem.roomOffGrid': "The room's cell {cell} is off the grid.",

  // The same, where they differ, for those who see its file.
  'problemInFile.unknownGlyph':
    'Unknown glyph: {look, select, tab {a tab} hidden {character U+{hex}} other {"{glyph}"}}.',
  'problemInFile.foreignLetter': 'An {rules} maze has no letter "{glyph}": it uses only {letters}.',
  'problemInFile.extraShield': 'There is more than one shield {shield}.',
  'problemInFile.noShield': 'There is no shield: a maze needs a 1, a 2, or both.',
  'problemInFile.absentStart': 'Shield {shield} is to start, but it is not in the grid.',
  'problemInFile.noExit': 'There is no exit (>).',
  'problemInFile.foreignWord': 'An xor maze has no words.',
  'problemInFile.gate': 'The gate at {cell} is not a force field (- or |).',

  'moveFault.refused':
    'Move {number} ({move}) is refused: the shield cannot go {move, select, l {left} r {right} u {up} other {down}}.',
  'moveFault.noOtherShield': 'Move {number} ({move}) is refused: there is no other shield.',
  'moveFault.noShieldLeft': 'Move {number} loses the maze: no shield is left.',
  'moveFault.noMovesLeft': 'Move {number} loses the maze: no moves are left.',

  'fault.placed': 'line {line}, column {column}: {reason}',
  'fault.tooLarge': 'The file is larger than the limit of 1 MB.',
  'fault.empty': 'The file is empty.',
  'fault.notText': 'This is not a text file, so it is not a maze.',
  'fault.backup': 'This is a backup of saved games, not a maze. Open it from the game’s menu.',
  'fault.xorCursesReplay':
    'This is a XorCurses replay, which holds moves and no maze. The mazes are in XorCurses’s maps folder.',
  'fault.xorCursesOther':
    'This is a XorCurses file that holds no maze, such as a replay or scores. The mazes are in its maps folder.',
  'fault.chromaPosition':
    'This is a position saved by Chroma in the middle of a game. Open the level itself.',
  'fault.severalMazes': 'This is a pack of {count, number} mazes, where one maze is wanted.',
  'fault.tooManyMazes': 'The file holds more than the limit of {limit, number} mazes.',

  'fault.notKeyValue': 'Expected "key: value", but found {found}.',
  'fault.repeatedKey': '"{key}" was already given on line {line}.',
  'fault.badChoice': '"{key}" must be {others} or {last}, not {found}.',
  'fault.badNumber': '"{key}" must be a whole number from {least} to {most}, in digits only, not {found}.',
  'fault.badMove': 'Move {number} is {found}, but a move is l, r, u, d or s.',
  'fault.tooManyMoves': 'The move list is longer than the limit of {limit, number} moves.',
  'fault.strayClue': 'A clue needs its own "word" line above it.',
  'fault.newerReplay': 'This replay was saved by a newer version of the game.',
  'fault.unexpected': 'Expected {wanted}, but found {found}. Write it as: {example}',
  'fault.lineEnds': 'Expected {wanted}, but the line ends. Write it as: {example}',
  'fault.wanted':
    '{part, select, spelling {a spelling} cell {a cell as x,y} direction {"across" or "down"} other {"{part}"}}',
  'fault.example':
    '{key, select, word {word: cat at 1,3 across opens 6,2} other {{key}: 1,1 to 8,5 Push the a to the right.}}',

  'fault.missingKey': 'There is no "{key}:" line.',
  'fault.rowsWithoutGrid':
    'The rows of the maze need a "grid:" line above them. A comment starts with a semicolon.',
  'fault.rowsBesideGrid': 'The rows of the grid start on the line below "grid:".',
  'fault.noRows': 'The grid has no rows.',
  'fault.gridNotLast': 'The grid comes last: move this line above "grid:".',
  'fault.blankInGrid': 'There is a blank line inside the grid.',
  'fault.unknownSymbol': 'Unknown glyph: {found}.',

  'fault.otherChromaGame': 'This Chroma level has no "mode: xor", so it belongs to a different game.',
  'fault.badSize': 'Write the size as "size: 32 32".',
  'fault.wrongSize': 'The size is given as {width}×{height}, but the rows make {columns}×{rows}.',
  'fault.noData': 'There are no rows after "data:".',

  'fault.cutShort': 'The file is cut short.',
  'fault.rowsCutShort': 'The file is cut short: it has {count} of its {expected} rows.',
  'fault.positionsCutShort':
    'The file is cut short: {expected} positions must follow the rows, for the cameras and map pieces.',
  'fault.badPosition': 'Expected a position as "x y" after the {rows} rows, but found {found}.',
  'fault.rowLength':
    'The rows are ragged: this one has {length, plural, one {# cell} other {{length} cells}}, and each must have {expected}.',
  'fault.lineLength':
    'This line has {length, plural, one {# character} other {{length} characters}}, and each must have {expected}.',
  'fault.checksum': 'The checksum does not match: this line is damaged.',
  'fault.notHex': 'Expected a hex digit, but found {found}.',

  'fault.linkDamaged': 'The link is damaged: some of its characters have changed on the way.',
  'fault.linkTooLarge': 'The link holds more than the limit of 1 MB for a maze.',
  'fault.linkNewer': 'The link was made by a newer version of the game. Reload the page to update.',
  'fault.linkMissing': 'The link is cut off: nearly all of it is missing.',
  'fault.linkCutOff':
    'The link is cut off: it is {count, plural, one {# character} other {# characters}} short.',
  'fault.linkUnplayable': 'The link does not hold a playable maze. {reason}',

  'fault.writtenTooLarge': 'The file would be larger than the limit of 1 MB, and could not be opened again.',
  'fault.writtenTooManyMoves': 'A file can hold {limit, number} moves, and this game has more.',
  'fault.writtenTooManyMazes': 'A pack can hold {limit, number} mazes, and this one has more.',
  'fault.writtenNoMazes': 'A pack needs at least one maze.',

  'fileWarning.unknownKey': 'The unknown key {found} is ignored.',
  'fileWarning.joinedKey':
    'This line looks like the key "{key}", but it is indented, so it was joined to the {above} above it.',
  'fileWarning.solutionFails': 'The solution does not win, so the maze has no par.',
} as const;
