import type { Plugin } from 'vite';
import { shell } from '../../src/messages/en/shell.ts';

/** Fills `{{shell.page.NAME}}` in index.html from the catalogue, for what must show even when no script loads. */
export function pageTexts(): Plugin {
  const textOf = (_: string, id: string): string => {
    const text: string | undefined = shell[id as keyof typeof shell];
    if (text === undefined) throw new Error(`index.html asks for ${id}, which is not in the catalogue.`);
    return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
  };
  return {
    name: 'page-texts',
    transformIndexHtml: { order: 'pre', handler: (html) => html.replace(/\{\{([\w.]+)\}\}/g, textOf) },
  };
}
