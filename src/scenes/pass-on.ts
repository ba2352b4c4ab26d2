import { tOverScreen } from '../messages/languages';
import { copyText } from '../platform/share';
import { el } from '../ui/dom';
import { toast } from '../ui/messages';
import { tell } from './dialogs/dialog';

const FEWEST_ROWS = 6;

/** A phone's share sheet is how things are sent there. On a computer, people expect to paste. */
export function hasShareSheet(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** Copies `text`, or shows it to be copied by hand if the browser refuses. */
export async function copyOrShow(text: string, confirmation: string): Promise<void> {
  if (await copyText(text)) return toast(confirmation);
  const heading = tOverScreen('shell.copyByHand');
  const rows = Math.max(FEWEST_ROWS, text.split('\n').length + 1);
  const field = el('textarea', { readonly: true, rows, 'aria-label': heading }, text);
  tell(heading, field);
  field.select();
}

/** Through the share sheet where there is one, and otherwise the clipboard. */
export async function passOn(text: string, confirmation: string): Promise<void> {
  if (!hasShareSheet()) return copyOrShow(text, confirmation);
  try {
    await navigator.share({ text });
  } catch (error) {
    const isDeclined = error instanceof DOMException && error.name === 'AbortError';
    if (!isDeclined) await copyOrShow(text, confirmation);
  }
}
