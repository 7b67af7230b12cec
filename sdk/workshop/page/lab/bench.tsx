import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { download } from '../../../../core/browser/page/download.ts';
import { nameOf } from '../../../../core/kernel/entries/names.ts';
import type { Inventory } from '../../calls.ts';
import type { Params } from '../address.ts';
import { Choices, Picture, Problem, Select, useAnswer } from '../controls.tsx';
import { shortId } from '../entry-list.tsx';
import type { Studio } from '../studio.ts';
import { FIGURES, type Figures, figuresOf, meanOf } from './figures.ts';
import { OptionForm, optionsOf } from './options.tsx';
import { seedsFrom, useSheet } from './sheet.ts';
import { LevelSlide, StageSlide } from './slide.tsx';

function FigureTable({ rows }: { rows: Readonly<Record<string, Figures | undefined>> }): VNode {
  const shown = (value?: number): string =>
    value === undefined ? '' : `${Number(value.toFixed(value < 100 ? 1 : 0))}`;
  return (
    <table class="figures" aria-label="Figures">
      <thead>
        <tr>
          <td />
          {Object.entries(FIGURES).map(([name, meaning]) => (
            <th key={name} title={meaning}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([label, figures]) => (
          <tr key={label}>
            <th>{label}</th>
            {Object.keys(FIGURES).map((name) => (
              <td key={name}>{shown(figures?.[name])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  readonly studio: Studio;
  readonly inventory: Inventory;
  /** The name of its generator in the address. Its options are under `side.option`, and its stage under `side-stage`. */
  readonly side: 'a' | 'b';
  readonly generator: Inventory['generators'][number];
  readonly seed: string;
  readonly floor: number;
  /** The first seed of the sheet. */
  readonly first: number;
}

/** One generator: its options, one seed in full, and a sheet of others. */
export function Bench({
  studio,
  inventory,
  side,
  generator: { id, schema },
  seed,
  floor,
  first,
}: Props): VNode {
  const params = studio.address.of('lab');
  const set = (changes: Params): void => studio.address.set('lab', { [side]: id, ...changes });
  const prefix = `${side}.`;
  const recipe = { generator: id, floor, options: optionsOf(schema, params, prefix) };
  const request = { ...recipe, seed };
  const inputs = [JSON.stringify(request), studio.version];
  const { value: specimen, problem } = useAnswer(() => studio.ask('generate', request, true), inputs) ?? {};
  const samples = useSheet(studio, recipe, first);
  const [failure, setFailure] = useState<{ inputs: string; text: string | undefined }>();
  const figures = useMemo(() => specimen && figuresOf(specimen), [specimen]);
  const measured = samples.map((sample) => sample.figures).filter((one) => one !== undefined);
  const stageKey = `${side}-stage`;
  const stage = specimen?.stages[Number(params[stageKey]) - 1];
  const given = Object.keys(params).filter((key) => key.startsWith(prefix));
  const unset = Object.fromEntries(given.map((key) => [key, undefined]));
  const save = async (format: string): Promise<void> => {
    const { value: files, problem } = await studio.ask('export', request, format);
    if (files) download(files);
    setFailure({ inputs: String(inputs), text: problem });
  };
  const stages = (specimen?.stages ?? []).map(({ name }, index) => ({
    value: `${index + 1}`,
    content: name,
  }));
  const sheet = seedsFrom(first).map((value, index) => ({
    value,
    title: `Seed ${value}${samples[index]?.problem ? `: ${samples[index].problem}` : ''}`,
    content: (
      <>
        <Picture pixels={samples[index]?.plan} />
        <small class={samples[index]?.problem ? 'error' : ''}>
          {samples[index]?.problem ? `${value} fails` : value}
        </small>
      </>
    ),
  }));
  return (
    <section class="bench" aria-label={`Generator ${side.toUpperCase()}`}>
      <div class="column">
        <Select
          label="Generator"
          value={id}
          options={inventory.generators.map((one) => [one.id, shortId(one.id)] as const)}
          onChange={(other) => set({ ...unset, [stageKey]: undefined, [side]: other })}
        />
        <p class="hint">{schema?.description ?? 'It takes no options.'}</p>
        <div class="scroll options">
          {schema && (
            <OptionForm
              {...{ schema, prefix }}
              texts={params}
              fallback={specimen?.floorOptions}
              onChange={set}
            />
          )}
        </div>
        <div class="pair">
          <button type="button" disabled={given.length === 0} onClick={() => set(unset)}>
            Reset
          </button>
          <button
            type="button"
            class="primary"
            disabled={!specimen}
            onClick={() => studio.player.show(request)}
          >
            Play it
          </button>
        </div>
      </div>
      <div class="work">
        <Choices
          label="Stage"
          look="segments"
          choices={[...stages, { value: '', content: 'finished' }]}
          value={stage ? params[stageKey] : ''}
          onChange={(value) => set({ [stageKey]: value })}
        />
        <Problem text={problem ?? (failure?.inputs === String(inputs) ? failure.text : undefined)} />
        {stage && <StageSlide stage={stage} />}
        {!stage &&
          (specimen ? <LevelSlide level={specimen.level} gallery={studio.gallery} /> : <div class="easel" />)}
        <FigureTable
          rows={{ 'This seed': figures, 'Sheet mean': measured.length > 0 ? meanOf(measured) : undefined }}
        />
        <Choices
          label="Seeds"
          look="sheet"
          choices={sheet}
          value={seed}
          onChange={(value) => set({ seed: value })}
        />
        <div class="downloads">
          <span>Download</span>
          {inventory.exporters.map(({ id: format, description }) => (
            <button
              key={format}
              type="button"
              title={description}
              disabled={!specimen}
              onClick={() => save(format)}
            >
              {nameOf(format)}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
