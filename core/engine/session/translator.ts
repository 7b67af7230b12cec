import type { Content } from '../../kernel/content.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

export type Translate = (text: string, values?: Readonly<Record<string, string | number>>) => string;

export function languagesOf(content: Content): string[] {
  return [...new Set([DEFAULT_SETTINGS.language, ...content.all('text').map(({ language }) => language)])];
}

/** Joins every `text` document of a language. Text that none of them has stays in English. */
export function translator(content: Content, language: string): Translate {
  const documents = content.all('text').filter((document) => document.language === language);
  const strings = new Map(documents.flatMap((document) => Object.entries(document.strings)));
  return Object.freeze<Translate>((text, values) => {
    const translated = strings.get(text) ?? text;
    if (!values) return translated;
    return translated.replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : whole,
    );
  });
}
