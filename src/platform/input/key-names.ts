import { tOverScreen } from '../../messages/languages';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'> &
  Partial<Pick<KeyboardEvent, 'getModifierState'>>;

/** macOS takes these before the page sees them. */
const KEPT_BY_MACOS = /^(F11|Ctrl\+([hmqw`]|Space|Tab)|Ctrl\+Shift\+[345q])$/;

function isApple(): boolean {
  return /Mac|iPhone|iPad/.test(`${navigator.platform} ${navigator.userAgent}`);
}

/**
 * True if Option or AltGr made the character. Windows reports AltGr as Ctrl and Alt. With Alt alone, a key that
 * still gives a plain letter or digit, in any alphabet, is one of the browser's shortcuts.
 */
function isComposed(press: KeyPress): boolean {
  if (press.metaKey || [...press.key].length !== 1) return false;
  if (press.getModifierState?.('AltGraph')) return true;
  return press.altKey && !/^([a-z\d\s]|(?!\p{Script=Latin})\p{L})$/iu.test(press.key);
}

/** True if the press types its character, and is no shortcut. */
export function isTyping(press: KeyPress): boolean {
  const isPlain = !press.ctrlKey && !press.metaKey && !press.altKey;
  return isComposed(press) || (isPlain && [...press.key].length === 1);
}

function plainNames({ key, code }: KeyPress): string[] {
  const meaning = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  // AZERTY's digits are shifted, and a keyboard in another alphabet has no Latin letters: go by the place.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^[^\p{ASCII}\p{Script=Latin}]$/u.test(key)
    ? /^Key(.)$/.exec(code)?.[1].toLowerCase()
    : undefined;
  return [`${meaning}@${code}`, `@${code}`, meaning, digit, letter].filter((name) => name !== undefined);
}

/** The names that a key press answers to, the most particular first. A shortcut with Alt has none. */
export function keyNames(press: KeyPress): string[] {
  if (isComposed(press)) return [press.key.toLowerCase()];
  if (press.altKey) return [];
  const plain = plainNames(press);
  const shifted = press.shiftKey ? plain.map((name) => `Shift+${name}`) : [];
  if (!press.ctrlKey && !press.metaKey) return [...shifted, ...plain];
  // Browsers give Ctrl and Ctrl+Shift shortcuts different meanings, so one never stands in for the other.
  return (press.shiftKey ? shifted : plain).map((name) => `Ctrl+${name}`);
}

/** The name to store for a key that the player has chosen, or null for one that the browser needs. */
export function nameToBind(press: KeyPress): string | null {
  if (isComposed(press)) return press.key.toLowerCase();
  if (press.ctrlKey || press.metaKey || press.altKey || /^(Tab|F5|F12|Dead|Unidentified)$/.test(press.key))
    return null;
  const [, , meaning] = plainNames(press);
  // A symbol already says that Shift made it.
  return press.shiftKey && /^(\p{L}|..+)$/u.test(meaning) ? `Shift+${meaning}` : meaning;
}

/** The keys that work on this computer, of which a prompt shows the first. */
export function usableKeys(keys: readonly string[]): readonly string[] {
  return isApple() ? keys.filter((name) => !KEPT_BY_MACOS.test(name)) : keys;
}

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
const NAMED = [
  'Escape',
  'Delete',
  'Enter',
  'Backspace',
  'Space',
  'Home',
  'End',
  'PageUp',
  'PageDown',
] as const;

type Layout = ReadonlyMap<string, string>;
let layout: Layout | undefined;

/** Asks what this keyboard prints on each key. Where the browser will not say, places are named as on QWERTY. */
export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
  layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
}

function bareLabel(key: string): string {
  const named = NAMED.find((name) => name === key);
  if (named) return tOverScreen(`shell.key.${named}`);
  return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** "Shift+@KeyZ" gives "Shift+Z", and "Ctrl+z" gives "Cmd+Z" on a Mac. */
export function keyLabel(name: string): string {
  const [, control, shift, key] = /^(Ctrl\+)?(Shift\+)?(.*)$/.exec(name)!;
  const parts = [
    control && tOverScreen(isApple() ? 'shell.key.Command' : 'shell.key.Control'),
    shift && tOverScreen('shell.key.Shift'),
    bareLabel(key.startsWith('@Key') ? (layout?.get(key.slice(1)) ?? key.slice('@Key'.length)) : key),
  ];
  return parts.filter(Boolean).join('+');
}

export function padLabel(button: string): string {
  return tOverScreen('shell.pad', { button });
}
