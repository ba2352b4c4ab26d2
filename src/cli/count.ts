/** "1 move" or "2,000 moves". The command line speaks only English. */
export function countOf(count: number, noun: 'move' | 'position'): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}
