import { readFileSync } from 'node:fs';

export const pageText = (page: string) =>
  readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');

/** The fenced blocks of one language on a page of the manual, in order. */
export function examplesIn(page: string, language: string): string[] {
  return [...pageText(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter((m) => m[1] === language)
    .map((m) => m[2]);
}

/** The arguments of each `cryptfall` command in the page's shell blocks. */
export const commandsIn = (page: string): string[][] =>
  examplesIn(page, 'sh')
    .flatMap((block) => block.trim().split('\n'))
    .map((line) => line.split(' ').slice(1));

/** The page's fenced blocks that name a file after their language, by that path. */
export function filesIn(page: string): Record<string, string> {
  const blocks = pageText(page).matchAll(/^```\w+ (\S+)\n(.*?)^```$/gms);
  return Object.fromEntries([...blocks].map(([, path, text]) => [path, text]));
}
