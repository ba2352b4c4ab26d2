import type { rooms as english } from '../en/rooms';

export const rooms: Record<keyof typeof english, string> = {
  'rooms.refusal.notALetter':
    'Une salle n’utilise que les lettres de a à z, et « {character} » n’en fait pas partie.',
  'rooms.refusal.space': 'Une salle forme un seul mot, sans espace.',
  'rooms.refusal.tooShort': 'Il faut au moins {limit} lettres, et ce mot en a {length}.',
  'rooms.refusal.tooLong': 'Il faut au plus {limit} lettres, et ce mot en a {length}.',
  'rooms.refusal.nothingMoves': 'Un x ne se pousse pas : le mot doit contenir une autre lettre.',
  'rooms.refusal.nothingFlips': 'Il faut pour cela une lettre qui se retourne : b, d, p, q, l, j, s ou z.',
  'rooms.refusal.outlineTooLarge': 'Une salle fait au plus {width}×{height} cases, murs compris.',
  'rooms.refusal.outlineTooSmall': 'Il n’y a pas assez de place ici pour ce mot.',

  'rooms.idea.tool': 'Avant de rejoindre sa case, le {glyph} doit barrer la route au {other}.',
  'rooms.idea.spareTool': 'Le {glyph} n’est pas dans le mot : il sert à barrer la route au {other}.',
  'rooms.idea.ledge': 'Ne déplacez pas le {glyph} trop tôt : le {other} a besoin de lui là où il est.',
  'rooms.idea.leavesBlank': 'Le {glyph} doit quitter une case qui lui convient.',
  'rooms.idea.hit': 'Le {glyph} doit être retourné par le choc d’une autre lettre.',
  'rooms.idea.blast': 'Il faut faire sauter le {glyph}.',
  'rooms.idea.shieldAsTool': 'Un bouclier doit barrer la route au {other}.',
};
