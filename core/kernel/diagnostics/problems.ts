import { byPlace, type Diagnostic, type Severity } from './diagnostic.ts';

export type Key = string | number;

/** One YAML document of one file. */
export interface Origin {
  readonly plugin: string;
  /** As the user would type it. */
  readonly file: string;
  readonly text: string;
  /** Which document of the file. */
  readonly index: number;
}

/** Where something was written. Lines are worked out only when a site is shown, so clean packs pay nothing. */
export interface Site {
  readonly origin: Origin;
  readonly path: readonly Key[];
  /** Points at the field's name instead of its value. */
  readonly atKey?: boolean;
  /** A character of `format: rows` text, counted from 0. */
  readonly cell?: { readonly row: number; readonly column: number };
  /** Offsets into the text, for what has no path. */
  readonly span?: readonly [start: number, end: number];
}

export interface Problem {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly site: Site;
  /** Of the problems that share this, only the first is kept. */
  readonly once?: string;
}

/** The start of a file, or a file that has no text. */
export const fileSite = (file: string, text = ''): Site => ({
  origin: { plugin: '', file, text, index: 0 },
  path: [],
  span: [0, 0],
});

export const within = ({ origin, path }: Site, ...keys: Key[]): Site => ({
  origin,
  path: [...path, ...keys],
});

export const keyOf = ({ origin, path }: Site): Site => ({ origin, path, atKey: true });

/** Gathers faults so that one run reports them all. A fault that many entries inherit is kept once. */
export class Problems {
  #found = new Map<string, Problem>();
  /** Repeats included, so that a caller can tell whether a step went wrong. */
  errorCount = 0;
  /** The same, with warnings. */
  count = 0;

  get all(): Problem[] {
    return [...this.#found.values()];
  }

  error(code: string, site: Site, message: string): undefined {
    this.add({ severity: 'error', code, site, message });
  }

  warn(code: string, site: Site, message: string): undefined {
    this.add({ severity: 'warning', code, site, message });
  }

  add(problem: Problem): void {
    const { origin, path, cell, span } = problem.site;
    if (problem.severity === 'error') this.errorCount++;
    this.count++;
    const key =
      problem.once ?? JSON.stringify([origin.file, origin.index, path, cell, span, problem.message]);
    if (!this.#found.has(key)) this.#found.set(key, problem);
  }

  /** The faults that some work finds, kept apart from the rest. */
  aside(work: () => void): Problem[] {
    const [found, errorCount] = [this.#found, this.errorCount];
    [this.#found, this.errorCount] = [new Map(), 0];
    try {
      work();
      return this.all;
    } finally {
      [this.#found, this.errorCount] = [found, errorCount];
    }
  }

  async diagnostics(): Promise<Diagnostic[]> {
    if (this.#found.size === 0) return [];
    const { Locator } = await import('./locate.ts');
    const locator = new Locator();
    return this.all
      .map(({ severity, code, message, site }) => ({ severity, code, message, ...locator.locate(site) }))
      .sort(byPlace);
  }
}
