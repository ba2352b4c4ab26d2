/** French is typed with plain spaces. This makes those that go with punctuation unbreakable. */
export function frenchSpacing(text: string): string {
  return text.replace(/ (?=[;!?%»])|(?<=«) /g, '\u202f').replace(/ (?=:)/g, '\u00a0');
}
