import { assemble } from '../engine/loading/assemble.ts';
import { type Diagnostic, isError, PackRefusal } from '../kernel/diagnostics/diagnostic.ts';
import { inAnyNumber, quote } from '../kernel/diagnostics/wording.ts';
import { kindAdvice } from '../kernel/entries/documents.ts';
import type { Explanation } from '../kernel/entries/explain.ts';
import type { Resolved } from '../kernel/entries/resolve.ts';
import { Refusal } from '../kernel/refusal.ts';
import { readPacks, type Selection } from './packs.ts';

/** The final value of `kind/id`, and who gave each field its value. No plugin's code is run. */
export async function explainEntry(
  target: string,
  selection: Selection = {},
): Promise<Explanation & { warnings: Diagnostic[] }> {
  const set = await readPacks(selection);
  const { kinds, catalog, problems } = assemble(set);
  const warnings = [...set.diagnostics, ...(await problems.diagnostics())];
  if (warnings.some(isError)) throw new PackRefusal(warnings);
  const [asked, name] = target.split('/');
  const kind = inAnyNumber(asked, kinds.keys()) ?? asked;
  if (name === undefined) {
    const targets = [...kinds.keys()].flatMap((each) =>
      catalog.entries(each).find(target) ? `${each}/${target}` : [],
    );
    throw new Refusal(`give a kind, a slash and an id, such as ${targets.join(' or ') || 'room/start'}.`);
  }
  if (!kinds.has(kind))
    throw new Refusal(`there is no kind ${quote(kind)}.${kindAdvice(kind, [...kinds.keys()])}`);
  const { id } = catalog.entries(kind).get(name);
  const { explain } = await import('../kernel/entries/explain.ts');
  return { ...explain(catalog.resolved(kind).get(id) as Resolved), warnings };
}
