import { Refusal } from '../refusal.ts';

export type Severity = 'error' | 'warning';

/** Lines and columns start at 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** One fault in a pack, ready to be shown. */
export interface Diagnostic extends Place {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  /** The lines round the place, with the fault underlined. */
  readonly frame?: string;
}

export const isError = ({ severity }: { readonly severity: Severity }): boolean => severity === 'error';

export const placeText = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

export function diagnosticText(diagnostic: Diagnostic): string {
  const { severity, code, message, frame } = diagnostic;
  return `${placeText(diagnostic)} ${severity} ${code}: ${message}${frame ? `\n${frame}` : ''}`;
}

/** Orders text by code unit, which no locale can change. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byPlace = (a: Place, b: Place): number =>
  byText(a.file, b.file) || a.line - b.line || a.column - b.column;

/** Packs that cannot be loaded, with everything that is wrong with them. */
export class PackRefusal extends Refusal {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.filter(isError).map(diagnosticText).join('\n'));
    this.diagnostics = diagnostics;
  }
}
