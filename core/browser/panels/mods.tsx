import type { VNode } from 'preact';
import { type Diagnostic, placeText } from '../../kernel/diagnostics/diagnostic.ts';
import type { Settings } from '../../kernel/packs/pack.ts';
import type { Schema } from '../../kernel/schema.ts';
import type { ModCard } from '../protocol.ts';
import type { Desk } from './desk.ts';
import { Picker } from './picker.tsx';

const MOST_DIAGNOSTICS = 20;

const byOrder = (a: ModCard, b: ModCard): number => (a.order ?? -1) - (b.order ?? -1);

/** The mod manager. Everything that a mod wrote is a text node, never markup. */
export function Mods({ desk }: { desk: Desk }): VNode {
  const added = desk.mods.filter(({ source }) => source !== 'bundled');
  const bundled = desk.mods.filter(({ source }) => source === 'bundled');
  const list = (title: string, mods: ModCard[]): VNode | false =>
    mods.length > 0 && (
      <>
        <h2>{title}</h2>
        <ul>
          {mods.toSorted(byOrder).map((mod) => (
            <Card key={mod.id} desk={desk} mod={mod} />
          ))}
        </ul>
      </>
    );
  return (
    <main>
      <Picker desk={desk} accept=".zip" text="Drop a mod's zip here, or click to choose one" />
      {desk.installing && <p role="status">{`Installing ${desk.installing}…`}</p>}
      {desk.refused.length > 0 && <h2 class="error">Not installed</h2>}
      <Diagnostics all={desk.refused} />
      {list('Your mods', added)}
      {list(
        'Optional packs',
        bundled.filter(({ extra }) => extra),
      )}
      {list(
        'The base game',
        bundled.filter(({ extra }) => !extra),
      )}
      <p class="aside">
        The numbers give the load order: of two mods that patch one field, the later wins. A change takes you
        to the title, where Continue resumes your run.
      </p>
    </main>
  );
}

function Card({ desk, mod }: { desk: Desk; mod: ModCard }): VNode {
  const { id, on, order } = mod;
  const { vault, game } = desk;
  const change = (work: Promise<void>): Promise<void> => work.then(game.reload);
  const remove = async (): Promise<void> => {
    if (await desk.confirm('Remove this mod?', `${mod.name} ${mod.version}`, 'Remove it'))
      await change(vault.discard(`zip/${id}`));
  };
  const ranges = (title: string, table: ModCard['requires']): string[] => {
    const all = Object.entries(table).map(([other, range]) => `${other} ${range}`);
    return all.length > 0 ? [`${title} ${all.join(', ')}`] : [];
  };
  const settings = on ? Object.entries(mod.settings) : [];
  return (
    <li data-mod={id} class={!on ? 'off' : order === undefined ? 'failed' : ''}>
      <header>
        <label>
          <input type="checkbox" checked={on} onChange={() => change(vault.enable(id, !on))} />
          <b>{mod.name}</b>
        </label>
        <span>{`${id} ${mod.version}`}</span>
        {mod.source === 'zip' && (
          <button type="button" onClick={remove}>
            Remove
          </button>
        )}
        <i>{order !== undefined ? order + 1 : on ? 'not loaded' : 'off'}</i>
      </header>
      {mod.description && <p>{mod.description}</p>}
      <p class="aside">
        {[...ranges('Needs', mod.requires), ...ranges('Cannot run with', mod.conflicts)].join('. ')}
      </p>
      {settings.map(([name, schema]) => (
        <Setting
          key={name}
          name={name}
          schema={schema}
          value={mod.values[name] ?? schema.default}
          set={(value) => change(vault.configure(id, { [name]: value }))}
        />
      ))}
      {settings.length > 0 && Object.keys(mod.values).length > 0 && (
        <button type="button" onClick={() => change(vault.configure(id, undefined))}>
          Restore its defaults
        </button>
      )}
      <Diagnostics all={mod.diagnostics} />
    </li>
  );
}

interface SettingProps {
  readonly name: string;
  readonly schema: Schema;
  readonly value: unknown;
  set(value: Settings[string]): void;
}

function Setting(props: SettingProps): VNode {
  return (
    <div class="setting">
      <b>{props.schema.title ?? props.name}</b>
      <Field {...props} />
      <span>{props.schema.description}</span>
    </div>
  );
}

/** A typed field is uncontrolled, or drawing the panel again would wipe what is half typed. */
function Field({ name, schema, value, set }: SettingProps): VNode {
  const { enum: options, minimum, maximum, type } = schema;
  if (options) {
    return (
      <select
        aria-label={name}
        onChange={({ currentTarget }) => set(options[currentTarget.selectedIndex] as string)}
      >
        {options.map((option) => (
          <option key={String(option)} selected={option === value}>
            {String(option)}
          </option>
        ))}
      </select>
    );
  }
  if (typeof schema.default === 'boolean')
    return <input aria-label={name} type="checkbox" checked={value === true} onChange={() => set(!value)} />;
  if (typeof schema.default !== 'number')
    return (
      <input
        aria-label={name}
        key={value}
        defaultValue={String(value)}
        onChange={({ currentTarget }) => set(currentTarget.value)}
      />
    );
  return (
    <input
      aria-label={name}
      type="number"
      required
      min={minimum}
      max={maximum}
      step={type === 'integer' ? 1 : 'any'}
      key={value}
      defaultValue={Number(value)}
      onChange={({ currentTarget }) => currentTarget.reportValidity() && set(currentTarget.valueAsNumber)}
    />
  );
}

function Diagnostics({ all }: { all: readonly Diagnostic[] }): VNode {
  return (
    <>
      {all.slice(0, MOST_DIAGNOSTICS).map((diagnostic) => (
        <div key={placeText(diagnostic) + diagnostic.message} class={`diagnostic ${diagnostic.severity}`}>
          <p>{`${placeText(diagnostic)}: ${diagnostic.message}`}</p>
          {diagnostic.frame && <pre>{diagnostic.frame}</pre>}
        </div>
      ))}
      {all.length > MOST_DIAGNOSTICS && <p class="aside">{`and ${all.length - MOST_DIAGNOSTICS} more`}</p>}
    </>
  );
}
