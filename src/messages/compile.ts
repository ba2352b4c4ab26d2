import compile from 'icu-minify/compile';
import { isInPart, PARTS, type CompiledMessages, type Part } from './parts';
import { frenchSpacing } from './typography';

/** Turns ICU MessageFormat into the form that is shown without a parser. */
export function compileMessages(
  messages: Record<string, string>,
  language: string,
  parts: readonly Part[] = PARTS,
): CompiledMessages {
  return Object.fromEntries(
    Object.entries(messages)
      .filter(([id]) => parts.some((part) => isInPart(id, part)))
      .map(([id, text]) => [id, compile(language === 'fr' ? frenchSpacing(text) : text)]),
  );
}
