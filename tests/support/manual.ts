import { readFileSync } from 'node:fs';

/** The fenced blocks of one language on a page of the manual, in order. */
export function examplesIn(page: string, language: string): string[] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter((m) => m[1] === language).map((m) => m[2]);
}

/** The arguments of each `cryptfall` command in the page's shell blocks. */
export const commandsIn = (page: string): string[][] =>
  examplesIn(page, 'sh')
    .flatMap((block) => block.trim().split('\n'))
    .map((line) => line.split(' ').slice(1));
