import { Assembly } from '../../kernel/assembly.ts';
import { closest } from '../../kernel/entries/traced.ts';
import type { PackSet } from '../../kernel/packs/pack.ts';
import { RUN_EVENTS, RUN_WATERFALLS } from '../run/events.ts';
import { INSPECTIONS } from './inspect.ts';
import { REGISTERING_HOOKS } from './shapes.ts';

export const EVENTS: readonly string[] = ['levelGenerated', ...RUN_EVENTS];

export interface AssembleOptions {
  /** Inspects what is only bundled, too. The build does that, so that loading need not. */
  readonly thorough?: boolean;
  /** The assembly from before an edit. Entries that the edit cannot have changed are taken from it. */
  readonly previous?: Assembly;
}

/** Puts packs together, and looks into their rooms, sprites and translations. */
export function assemble(set: PackSet, { thorough, previous }: AssembleOptions = {}): Assembly {
  const assembly = new Assembly(
    set,
    { registering: REGISTERING_HOOKS, others: [...EVENTS, ...RUN_WATERFALLS] },
    previous,
  );
  const { catalog, problems } = assembly;
  const content = catalog.contentFor('');
  const checked = new Set(
    set.packs.filter((pack) => pack.bundled && !thorough).map(({ manifest }) => manifest.id),
  );
  for (const [kind, inspect] of Object.entries(INSPECTIONS)) {
    for (const { entry, tree, authors } of catalog.resolved(kind).values()) {
      if (authors.every((author) => checked.has(author))) continue;
      for (const { code, message, path, row, column = 0 } of inspect(entry as never, content)) {
        const { site } = closest(tree, path);
        if (row === undefined) problems.error(code, site, message);
        else if (/\.ya?ml$/i.test(site.origin.file))
          problems.error(code, { ...site, cell: { row, column } }, message);
        else problems.error(code, site, `at tile ${column}, ${row}: ${message}`);
      }
    }
  }
  return assembly;
}
