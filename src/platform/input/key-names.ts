type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

function plainNames({ key, code }: KeyPress): string[] {
  const meaning = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  // AZERTY's digits are shifted, and a keyboard in another alphabet has no Latin letters: go by the place.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^[^\p{ASCII}\p{Script=Latin}]$/u.test(key)
    ? /^Key(.)$/.exec(code)?.[1].toLowerCase()
    : undefined;
  return [`${meaning}@${code}`, `@${code}`, meaning, digit, letter].filter((name) => name !== undefined);
}

/** The names that a key press answers to, the most particular first. A press with Alt has none. */
export function keyNames(press: KeyPress): string[] {
  if (press.altKey) return [];
  const plain = plainNames(press);
  const shifted = press.shiftKey ? plain.map((name) => `Shift+${name}`) : [];
  if (!press.ctrlKey && !press.metaKey) return [...shifted, ...plain];
  // Browsers give Ctrl and Ctrl+Shift shortcuts different meanings, so one never stands in for the other.
  return (press.shiftKey ? shifted : plain).map((name) => `Ctrl+${name}`);
}

/** The name to store for a key that the player has chosen, or null for one that the browser needs. */
export function nameToBind(press: KeyPress): string | null {
  if (press.ctrlKey || press.metaKey || press.altKey || /^(Tab|F5|F12|Dead|Unidentified)$/.test(press.key))
    return null;
  const [, , meaning] = plainNames(press);
  // A symbol already says that Shift made it.
  return press.shiftKey && /^(\p{L}|..+)$/u.test(meaning) ? `Shift+${meaning}` : meaning;
}

const LABELS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
};

/** "Shift+@KeyZ" gives "Shift+Z". */
export function keyLabel(name: string): string {
  const [, modifiers, key] = /^((?:Ctrl\+|Shift\+)*)(.+)$/.exec(name)!;
  const bare = key.replace(/^@Key/, '');
  return modifiers + (LABELS[bare] ?? (bare.length === 1 ? bare.toUpperCase() : bare));
}
