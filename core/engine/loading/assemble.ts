import { Assembly } from '../../kernel/assembly.ts';
import type { Site } from '../../kernel/diagnostics/problems.ts';
import type { Resolved, Step } from '../../kernel/entries/resolve.ts';
import { closest, plain } from '../../kernel/entries/traced.ts';
import { fits } from '../../kernel/entries/verify.ts';
import type { PackSet } from '../../kernel/packs/pack.ts';
import { RUN_EVENTS, RUN_WATERFALLS } from '../run/events.ts';
import { type Finding, inspect } from './inspect.ts';
import { REGISTERING_HOOKS } from './shapes.ts';

export const EVENTS: readonly string[] = ['levelGenerated', ...RUN_EVENTS];

interface AssembleOptions {
  /** The assembly from before an edit. Entries that the edit cannot have changed are taken from it. */
  readonly previous?: Assembly;
}

/** Puts packs together, and looks into their rooms, sprites and translations. */
export function assemble(set: PackSet, { previous }: AssembleOptions = {}): Assembly {
  const assembly = new Assembly(
    set,
    { registering: REGISTERING_HOOKS, others: [...EVENTS, ...RUN_WATERFALLS] },
    previous,
  );
  const content = assembly.catalog.contentFor('');
  for (const resolved of assembly.unchecked) {
    for (const finding of inspect(resolved.kind, resolved.entry, content))
      report(assembly, resolved, finding);
  }
  return assembly;
}

function report(assembly: Assembly, resolved: Resolved, finding: Finding): void {
  const { problems } = assembly;
  const { code, message, path, row, column = 0 } = finding;
  const { site } = closest(resolved.tree, path);
  const cause = causeOf(assembly, resolved, finding);
  if (cause.origin !== site.origin) problems.error(code, cause, `with this change, ${message}`);
  else if (row === undefined) problems.error(code, site, message);
  else if (/\.ya?ml$/i.test(site.origin.file))
    problems.error(code, { ...site, cell: { row, column } }, message);
  else problems.error(code, site, `at tile ${column}, ${row}: ${message}`);
}

/** The step that brought a fault in: a patch of `type` can break `tiles` that another plugin drew. */
function causeOf({ kinds, catalog }: Assembly, { kind, entry, steps }: Resolved, { message }: Finding): Site {
  const hasFault = ({ tree }: Step): boolean => {
    const then = { ...(plain(tree) as object), id: entry.id };
    if (!fits(then, kinds.get(kind)?.files ?? [])) return false;
    return inspect(kind, then, catalog.contentFor('')).some((found) => found.message === message);
  };
  return steps[steps.slice(0, -1).findLastIndex((step) => !hasFault(step)) + 1].site;
}
