const MOST_LISTED = 12;
const MOST_COMPARED = 2000;
const LONGEST_SHOWN = 60;

/** A value as a message shows it: short, and with characters that cannot be seen escaped. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'a map';
  if (typeof value !== 'string') return String(value);
  const text = JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}...` : value);
  return text.replace(
    /[\u00a0\u200b\u3000\ufeff]/g,
    (unseen) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The noun that `rooms`, `enemies` or `Generator` means. */
export function inAnyNumber(asked: string, nouns: Iterable<string>): string | undefined {
  const forms = (noun: string): string[] => [
    noun,
    `${noun}s`,
    `${noun}es`,
    noun.replace(/y$/, 'ies'),
    noun.replace(/s$/, ''),
  ];
  return [...nouns].find((noun) => forms(noun.toLowerCase()).includes(asked.toLowerCase()));
}

export function listed(names: readonly string[], last = 'and'): string {
  if (names.length > MOST_LISTED) {
    return `${names.slice(0, MOST_LISTED).join(', ')} ${last} ${names.length - MOST_LISTED} more`;
  }
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} ${last} ${names.at(-1)}`;
}

/** A sentence, with a space before it, that offers the nearest name or else lists the choices. */
export function suggestion(wrong: string, choices: Iterable<string>): string {
  const names: string[] = [];
  for (const name of choices) if (names.push(name) === MOST_COMPARED) break;
  const near = nearest(wrong, names);
  if (near !== undefined) return ` Did you mean "${near}"?`;
  return names.length > 0 ? ` Choose from ${listed(names, 'or')}.` : '';
}

/** A sentence, with a space before it, for a number written with a decimal comma or as a percentage. */
export function numberMeant(written: unknown): string {
  const [, digits, percent] = /^(-?\d+(?:\.\d+|,\d\d?)?) ?(%?)$/.exec(String(written)) ?? [];
  if (!percent && !digits?.includes(',')) return '';
  return ` Write ${Number(`${digits.replace(',', '.')}e${percent ? -2 : 0}`)}.`;
}

/** Compares names both with and without their plugin. */
export function nearest(wrong: string, names: readonly string[]): string | undefined {
  const typed = wrong.slice(0, LONGEST_SHOWN).normalize('NFKC').trim().toLowerCase();
  const bare = (id: string): string => id.slice(id.indexOf(':') + 1);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(bare(typed).length / 3)) + 1;
  for (const name of names) {
    const lower = name.toLowerCase();
    const cost = Math.min(edits(typed, lower, least), edits(bare(typed), bare(lower), least) + 0.5);
    if (cost < least) [best, least] = [name, cost];
  }
  return best;
}

/** The edits, swaps of neighbours included, that turn one text into the other; or `cap`, if that is fewer. */
function edits(a: string, b: string, cap: number): number {
  if (Math.abs(a.length - b.length) >= cap) return cap;
  let before: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], before[j - 2] + 1);
    }
    [before, last] = [last, row];
  }
  return last[b.length];
}
