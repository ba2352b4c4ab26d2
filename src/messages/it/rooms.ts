import type { rooms as english } from '../en/rooms';

export const rooms: Record<keyof typeof english, string> = {
  'rooms.refusal.notALetter':
    'Una stanza usa solo le lettere dalla a alla z, e «{character}» non è tra queste.',
  'rooms.refusal.space': 'Una stanza compone una sola parola, senza spazi.',
  'rooms.refusal.tooShort': 'Servono almeno {limit} lettere, e questa parola ne ha {length}.',
  'rooms.refusal.tooLong': 'Sono ammesse al massimo {limit} lettere, e questa parola ne ha {length}.',
  'rooms.refusal.nothingMoves':
    'Una x non si può spingere, quindi la parola deve avere anche un’altra lettera.',
  'rooms.refusal.nothingFlips': 'Serve una parola con una lettera che si ribalta: b, d, p, q, l, j, s o z.',
  'rooms.refusal.outlineTooLarge': 'Una stanza misura al massimo {width}×{height} caselle, muri compresi.',
  'rooms.refusal.outlineTooSmall': 'Qui non c’è abbastanza spazio per questa parola.',

  'rooms.idea.tool': 'Prima di andare sulla sua casella, la {glyph} deve sbarrare la strada alla {other}.',
  'rooms.idea.spareTool': 'La {glyph} non è nella parola: serve a sbarrare la strada alla {other}.',
  'rooms.idea.ledge': 'Non spostare la {glyph} troppo presto: alla {other} serve lì dov’è.',
  'rooms.idea.leavesBlank': 'La {glyph} deve lasciare una casella in cui starebbe bene.',
  'rooms.idea.hit': 'La {glyph} va ribaltata facendola colpire da un’altra lettera.',
  'rooms.idea.blast': 'Bisogna far saltare in aria la {glyph}.',
  'rooms.idea.shieldAsTool': 'Uno scudo deve sbarrare la strada alla {other}.',
};
