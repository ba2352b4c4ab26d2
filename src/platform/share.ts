/** Offers `text` to the player as a file to keep. */
export function downloadText(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  // Some browsers read the blob only once the player has chosen where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** "Cat Flap!" gives "cat-flap". Combining marks stay, since many scripts write their vowels with them. */
export function fileNameFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['maze'];
  return [...words.join('-')].slice(0, 60).join('');
}

/** Returns false if the browser refused. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
