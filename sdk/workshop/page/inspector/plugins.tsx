import type { VNode } from 'preact';
import type { ModCard } from '../../../../core/browser/protocol.ts';
import type { Diagnostic } from '../../../../core/kernel/diagnostics/diagnostic.ts';
import { DiagnosticList } from '../problems.tsx';
import type { Studio } from '../studio.ts';

const CONFLICT_CODES = new Set(['conflict', 'patch-conflict', 'replaces-bundled', 'duplicate-kind']);

export const conflictsOf = ({ diagnostics }: Studio): Diagnostic[] =>
  diagnostics.filter(({ code }) => CONFLICT_CODES.has(code));

const ranges = (byId: ModCard['requires']): string =>
  Object.entries(byId)
    .map(([id, range]) => `${id} ${range}`)
    .join(', ');

export function LoadOrder({ studio: { mods, inventory } }: { studio: Studio }): VNode {
  const inOrder = mods.toSorted((a, b) => (a.order ?? mods.length) - (b.order ?? mods.length));
  return (
    <div class="work scroll whole">
      <h2>Load order</h2>
      <p class="hint">A later plugin's patches and hooks come after an earlier one's.</p>
      <table class="ledger" aria-label="Load order">
        <thead>
          <tr>
            {['Place', 'Plugin', 'Version', 'Requires', 'Conflicts with', 'What it is'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {inOrder.map(({ id, order, on, version, requires, conflicts, description, name }) => (
            <tr key={id} class={order === undefined ? 'absent' : id === inventory?.mod?.id ? 'own' : ''}>
              <td>{order !== undefined ? order + 1 : on ? 'left out' : 'off'}</td>
              <th>{id}</th>
              <td>{version}</td>
              <td>{ranges(requires)}</td>
              <td>{ranges(conflicts)}</td>
              <td>{description || name}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Conflicts({ studio }: { studio: Studio }): VNode {
  const conflicts = conflictsOf(studio);
  return (
    <div class="work scroll whole">
      <h2>Conflicts</h2>
      <p class="hint">
        Fields that two unrelated plugins both set, plugins that refuse each other, and plugins that take
        another's place. Add other mods with <code>--mod</code> to try yours beside them.
      </p>
      {conflicts.length === 0 && <p class="good">There are none.</p>}
      <DiagnosticList diagnostics={conflicts} />
    </div>
  );
}
