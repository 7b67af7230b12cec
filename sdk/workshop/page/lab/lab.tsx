import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pluginOf } from '../../../../core/kernel/entries/names.ts';
import { Index } from '../../../../core/kernel/registry.ts';
import type { Inventory } from '../../calls.ts';
import type { Params } from '../address.ts';
import { Input, Problem, Toggle } from '../controls.tsx';
import type { Studio } from '../studio.ts';
import { Bench } from './bench.tsx';
import { SHEET_SIZE } from './sheet.ts';

export function Lab({ studio, inventory }: { studio: Studio; inventory: Inventory }): VNode {
  const params = studio.address.of('lab');
  const { seed = '1', floor = '1', sheet = '1' } = params;
  const [copied, setCopied] = useState('');
  const generators = new Index('generator', inventory.generators);
  const own = generators.all.find(({ id }) => pluginOf(id) === inventory.mod?.id);
  const a = generators.find(params.a ?? '') ?? own ?? generators.all.at(-1);
  const b = generators.find(params.b ?? '');
  const absent = [params.a, params.b].find((id) => id && !generators.find(id));
  const set = (changes: Params): void => studio.address.set('lab', { a: params.a ?? a?.id, ...changes });
  const first = Number.parseInt(sheet, 10) || 1;
  const turn = (sheets: number): void => {
    const next = String(first + sheets * SHEET_SIZE);
    set({ sheet: next, seed: next });
  };
  const copy = async (): Promise<void> => {
    set({});
    await navigator.clipboard.writeText(location.href);
    setCopied(location.href);
  };
  const shared = { studio, inventory, seed, first, floor: Number(floor) };
  return (
    <section class="panel lab" aria-label="Generator lab">
      <div class="bar">
        <Input label="Seed" value={seed} onChange={(text) => set({ seed: text })} />
        <Input label="Floor" value={floor} range={{ min: 1 }} onChange={(text) => set({ floor: text })} />
        <button type="button" disabled={first <= SHEET_SIZE} onClick={() => turn(-1)}>
          Previous sheet
        </button>
        <button type="button" onClick={() => turn(1)}>
          Next sheet
        </button>
        <Toggle
          label="Two side by side"
          value={b !== undefined}
          onChange={(on) =>
            set({ b: on ? (generators.all.find((other) => other !== a) ?? a)?.id : undefined })
          }
        />
        <Problem text={absent && `This address names the generator ${absent}, which is not loaded.`} />
        <span class="spacer" />
        <button type="button" onClick={copy}>
          {copied === location.href ? 'Copied' : 'Copy link'}
        </button>
      </div>
      <div class="benches">
        {a ? (
          <Bench {...shared} side="a" generator={a} />
        ) : (
          <Problem text="No loaded plugin has a generator." />
        )}
        {b && <Bench {...shared} side="b" generator={b} />}
      </div>
    </section>
  );
}
