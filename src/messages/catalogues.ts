// Where messages come from in the command line, the tests and the development server. In the built page,
// scripts/build/messages.ts puts in this module's place one that has no language built in, and downloads each part.
import { compileMessages } from './compile';
import { ENGLISH } from './en';
import { FRENCH } from './fr';
import { ITALIAN } from './it';
import type { MessageLanguage } from './locales';
import type { CompiledMessages, Part } from './parts';

export const SOURCES: Record<MessageLanguage, Record<string, string>> = {
  en: ENGLISH,
  fr: FRENCH,
  it: ITALIAN,
};

/** The messages that are at hand with no download. */
export function builtIn(language: MessageLanguage): CompiledMessages {
  return language === 'en' ? compileMessages(ENGLISH, language) : {};
}

export async function fetchMessages(language: MessageLanguage, part: Part): Promise<CompiledMessages> {
  return compileMessages(SOURCES[language], language, [part]);
}
