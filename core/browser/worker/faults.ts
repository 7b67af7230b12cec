import type { Diagnostic, Place } from '../../kernel/diagnostics/diagnostic.ts';
import type { Fault } from '../../kernel/guard.ts';
import type { Pack } from '../../kernel/packs/pack.ts';
import { sourceOf } from '../../kernel/stack.ts';

/** The line that the mod's author wrote, if the fault's stack has one. */
export function placeOf({ part, cause }: Fault, packs: readonly Pack[]): Place | undefined {
  const pack = packs.find(({ manifest }) => manifest.id === part.plugin);
  const map = pack?.code?.map;
  const frame = map && cause instanceof Error && sourceOf(String(cause.stack), part.plugin, map);
  return frame ? { file: `${pack?.root}/${frame.file}`, line: frame.line, column: frame.column } : undefined;
}

export function faultDiagnostic(fault: Fault, packs: readonly Pack[]): Diagnostic {
  const root = packs.find(({ manifest }) => manifest.id === fault.part.plugin)?.root ?? '';
  const place = placeOf(fault, packs) ?? { file: root, line: 1, column: 1 };
  return { severity: 'error', code: 'fault', message: fault.message, ...place };
}
