const cell = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|').trim();

export const code = (text: string): string => (text === '' ? '' : `\`${text}\``);

export const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  rows.length === 0
    ? ''
    : [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

export const page = (title: string, ...blocks: string[]): string =>
  `${['<!-- Made by `npm run reference`. Edit the source instead. -->', `# ${title}`, ...blocks].filter(Boolean).join('\n\n')}\n`;
