export const rooms = {
  'rooms.refusal.notALetter':
    'A room can spell only the letters a to z, and “{character}” is not one of them.',
  'rooms.refusal.space': 'A room spells one word, with no spaces.',
  'rooms.refusal.tooShort': 'A word needs at least {limit} letters, and this has {length}.',
  'rooms.refusal.tooLong': 'A word can have at most {limit} letters, and this has {length}.',
  'rooms.refusal.nothingMoves': 'An x cannot be pushed, so a word needs some other letter too.',
  'rooms.refusal.nothingFlips': 'That needs a word with a letter that flips: b, d, p, q, l, j, s or z.',
  'rooms.refusal.outlineTooLarge': 'A room is at most {width}×{height} cells, with its walls.',
  'rooms.refusal.outlineTooSmall': 'There is not enough floor here for that word.',

  'rooms.idea.tool': 'Before it goes to its own blank, the {glyph} must stand in the way of the {other}.',
  'rooms.idea.spareTool': 'The {glyph} is not in the word: it is there to stand in the way of the {other}.',
  'rooms.idea.ledge': 'Do not move the {glyph} too soon: the {other} needs it where it is.',
  'rooms.idea.leavesBlank': 'The {glyph} must leave a blank where it fits.',
  'rooms.idea.hit': 'The {glyph} must be flipped by another letter running into it.',
  'rooms.idea.blast': 'The {glyph} must be blown up.',
  'rooms.idea.shieldAsTool': 'One shield must stand in the way of the {other}.',
} as const;
