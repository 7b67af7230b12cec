import { Assembly } from '../../kernel/assembly.ts';
import { closest } from '../../kernel/entries/traced.ts';
import type { PackSet } from '../../kernel/packs/pack.ts';
import { RUN_EVENTS, RUN_WATERFALLS } from '../run/events.ts';
import { inspect } from './inspect.ts';
import { REGISTERING_HOOKS } from './shapes.ts';

export const EVENTS: readonly string[] = ['levelGenerated', ...RUN_EVENTS];

export interface AssembleOptions {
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
  const { catalog, problems } = assembly;
  const content = catalog.contentFor('');
  for (const { kind, entry, tree } of assembly.unchecked) {
    for (const { code, message, path, row, column = 0 } of inspect(kind, entry, content)) {
      const { site } = closest(tree, path);
      if (row === undefined) problems.error(code, site, message);
      else if (/\.ya?ml$/i.test(site.origin.file))
        problems.error(code, { ...site, cell: { row, column } }, message);
      else problems.error(code, site, `at tile ${column}, ${row}: ${message}`);
    }
  }
  return assembly;
}
