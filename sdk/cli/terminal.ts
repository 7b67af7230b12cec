import colours from 'picocolors';
import { type Diagnostic, placeText } from '../../core/kernel/diagnostics/diagnostic.ts';

/** Text that may come from a mod, with no character left that a terminal would act on. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

/** A line of results, on standard output. */
export const print = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** A line of progress or an error, on standard error. */
export const note = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

export function printJson(value: unknown, indent = 2): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value, null, indent).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escaped));
}

/** Rows with their columns lined up. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const lines = rows.map((row) =>
    row.map((cell, column) => cell.replace(/\s/g, ' ').padEnd(widths[column])).join('  '),
  );
  if (lines.length > 0) print(lines.map((line) => line.trimEnd()).join('\n'));
}

export function showDiagnostics(diagnostics: readonly Diagnostic[], stream: NodeJS.WriteStream): void {
  const { red, yellow, bold, dim } = colours.createColors(colours.isColorSupported && stream.isTTY === true);
  const blocks = diagnostics.map((diagnostic) => {
    const { severity, code, message, frame } = diagnostic;
    const label = (severity === 'error' ? red : yellow)(`${severity} ${code}:`);
    const head = `${bold(printable(placeText(diagnostic)))} ${label} ${printable(message)}\n`;
    return frame ? `${head}${dim(printable(frame))}\n` : head;
  });
  if (blocks.length > 0) stream.write(blocks.join('\n'));
}
