import { placeText } from '../../core/kernel/diagnostics/diagnostic.ts';
import { Locator } from '../../core/kernel/diagnostics/locate.ts';
import { fileSite } from '../../core/kernel/diagnostics/problems.ts';
import { Fault } from '../../core/kernel/guard.ts';
import type { Pack } from '../../core/kernel/packs/pack.ts';
import { sourceOf } from '../../core/kernel/stack.ts';

/** In the sandbox these are undefined, as libraries expect, so the error alone would not say why. */
const ABSENT =
  /(?<![.\w])(?:process|fetch|document|window|localStorage|setTimeout|setInterval|performance|crypto|Buffer|structuredClone)(?=[.(])/;

export interface FaultSource {
  /** file:line:column */
  readonly at: string;
  readonly frame: string;
}

/** For a plugin's fault, the line of its source that was running. */
export function faultSource(error: unknown, packs: readonly Pack[]): FaultSource | undefined {
  if (!(error instanceof Fault && error.cause instanceof Error)) return undefined;
  const { plugin } = error.part;
  const pack = packs.find(({ manifest }) => manifest.id === plugin);
  const source = pack?.code?.map && sourceOf(String(error.cause.stack), plugin, pack.code.map);
  if (!source) return undefined;
  const { text, line, column } = source;
  const file = pack.root === '.' ? source.file : `${pack.root}/${source.file}`;
  if (text === '') return { at: placeText({ file, line, column }), frame: '' };
  const start = text.split('\n', line - 1).reduce((sum, row) => sum + row.length + 1, column - 1);
  const { frame = '' } = new Locator().locate({ ...fileSite(file, text), span: [start, start + 1] });
  const absent = error.cause instanceof TypeError && ABSENT.exec(text.split('\n', line)[line - 1])?.[0];
  const hint = absent ? `\nA mod runs in a sandbox, which has no ${absent}.` : '';
  return { at: placeText({ file, line, column }), frame: frame + hint };
}

export const withSource = (message: string, source: FaultSource | undefined): string =>
  source ? `${message}\n  at ${source.at}\n${source.frame}`.trimEnd() : message;

export const faultText = (error: Error, packs: readonly Pack[]): string =>
  withSource(error.message, faultSource(error, packs));
