import { isError } from './diagnostics/diagnostic.ts';
import { fileSite, keyOf, type Problem, Problems } from './diagnostics/problems.ts';
import { quote, suggestion } from './diagnostics/wording.ts';
import { Catalog } from './entries/catalog.ts';
import { Documents } from './entries/documents.ts';
import { gatherKinds, type Kind } from './entries/kinds.ts';
import { Names } from './entries/names.ts';
import { EntryResolver, type Memory, type Resolved } from './entries/resolve.ts';
import { Settler } from './entries/settle.ts';
import { plain, trace } from './entries/traced.ts';
import { verify } from './entries/verify.ts';
import { deepFreeze } from './freeze.ts';
import { loadOrder } from './packs/load-order.ts';
import { manifestSite, own, type Pack, type PackSet, type SchemaFile, type Settings } from './packs/pack.ts';
import { Refusal } from './refusal.ts';

/** The hooks that the engine has before any plugin declares one. */
interface HookNames {
  readonly registering: readonly string[];
  readonly others: readonly string[];
}

interface Checked {
  readonly data: Readonly<Record<string, unknown>>;
  readonly faults: readonly Problem[];
}

/** Packs put together: their order, their kinds and their entries. No plugin's code has run. */
export class Assembly {
  readonly problems = new Problems();
  /** In load order. */
  readonly packs: readonly Pack[];
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly catalog: Catalog;
  /** The sound entries that the build has not checked already. */
  readonly unchecked: readonly Resolved[];
  readonly #memory: Memory;
  readonly #names: Names;
  readonly #settler: Settler;

  /** All that an entry depends on beside its own documents. */
  readonly #setting: string;

  /** Entries that an edit cannot have changed are taken from `previous`, as the same objects. */
  constructor(set: PackSet, hooks: HookNames, previous?: Assembly) {
    const { problems } = this;
    this.packs = loadOrder(set, problems);
    this.#names = new Names(this.packs, problems);
    for (const id of idsInDamagedFiles(set)) this.#names.excuse(id);
    this.#settler = new Settler(problems, this.#names);
    for (const file of Object.values(set.schemas.kinds)) this.#settler.learn(file, '');
    const hookOwners = new Map([...hooks.registering, ...hooks.others].map((name) => [name, 'the game']));
    for (const pack of this.packs) this.#declare(pack, hooks.registering, hookOwners);
    this.kinds = gatherKinds(set.schemas, this.packs, hooks.registering, problems);
    const documents = new Documents(this.kinds, this.#names, problems);
    documents.gather(this.packs);
    this.#setting = JSON.stringify([
      this.packs.map(outlineOf),
      set.diagnostics.length,
      [...documents.definitions.keys()],
    ]);
    this.#memory = previous && previous.#setting === this.#setting ? previous.#memory : new Map();
    const trusted = new Set(
      set.wholeBase ? this.packs.filter(({ base }) => base).map(({ manifest }) => manifest.id) : [],
    );
    const resolver = new EntryResolver(
      documents.definitions,
      this.#names,
      this.#settler,
      problems,
      trusted,
      this.#memory,
    );
    this.unchecked = resolver.resolveMods();
    this.catalog = new Catalog(this.packs, (kind) => resolver.resolveKind(kind));
  }

  /** The schema of the options or tuning of something that a plugin provides. */
  schemaOf(hook: string, id: string): SchemaFile | undefined {
    return this.#names.schemaOf([hook], id);
  }

  /** Values from outside any pack, such as options: checked, with text coerced and defaults filled in. */
  conform(values: object, file: SchemaFile, subject: string): Readonly<Record<string, unknown>> {
    const { data, faults } = this.#check(values, file, subject);
    if (faults.length > 0) throw new Refusal(faults.map(({ message }) => message).join('\n'));
    return data;
  }

  /** A value that the pack no longer accepts, such as one stored for an older version, gives way to the default. */
  settingsOf(pack: Pack, chosen: Settings = {}): Settings {
    const file = own(pack.schemas, 'settings');
    if (!file) return Object.freeze({});
    const check = (values: object): Checked => this.#check(values, file, pack.manifest.id);
    const defaults = check({});
    for (const { site, message } of defaults.faults) {
      this.problems.error('bad-setting', manifestSite(pack, 'settings', ...site.path.slice(1)), message);
    }
    if (defaults.faults.length > 0) return Object.freeze({});
    const accepted = Object.entries(chosen).filter(([name, value]) => {
      const [fault] = check({ [name]: value }).faults;
      if (fault)
        this.problems.warn(
          'bad-setting',
          manifestSite(pack, 'settings', name),
          `${fault.message} The value chosen for it is ignored.`,
        );
      return !fault;
    });
    return check(Object.fromEntries(accepted)).data as Settings;
  }

  #check(values: object, file: SchemaFile, subject: string): Checked {
    let data: unknown;
    const found = this.problems.aside(() => {
      const tree = this.#settler.settle(trace(values, fileSite('')), file.schema, subject);
      data = plain(tree);
      verify(tree, [file], subject, this.problems, data);
    });
    return { data: deepFreeze(data as Checked['data']), faults: found.filter(isError) };
  }

  #declare(pack: Pack, registering: readonly string[], hookOwners: Map<string, string>): void {
    const { id, provides, hooks, main } = pack.manifest;
    for (const file of Object.values(pack.schemas)) this.#settler.learn(file, id);
    for (const [hook, things] of Object.entries(provides)) {
      const site = keyOf(manifestSite(pack, 'provides', hook));
      if (!registering.includes(hook)) {
        this.problems.error(
          'unknown-hook',
          site,
          `there is no registering hook ${quote(hook)}.${suggestion(hook, registering)}`,
        );
      } else if (main === undefined) {
        this.problems.error(
          'missing-field',
          site,
          'a manifest with "provides" needs "main", the code that adds these.',
        );
      }
      for (const [name, path] of Object.entries(things))
        this.#names.add(hook, `${id}:${name}`, own(pack.schemas, path ?? ''));
    }
    for (const name of Object.keys(hooks)) {
      const owner = hookOwners.get(name);
      if (owner)
        this.problems.error(
          'duplicate-kind',
          keyOf(manifestSite(pack, 'hooks', name)),
          `${owner} already has a hook ${quote(name)}. Rename this one.`,
        );
      else hookOwners.set(name, id);
    }
  }
}

const outlineOf = ({ manifestFile, schemas, assets }: Pack): unknown => [
  manifestFile,
  Object.values(schemas).map(({ text }) => text),
  Object.keys(assets),
];

/** What a file that could not be read in full seems to define: its own name, and whatever follows `id`. */
function idsInDamagedFiles({ packs, diagnostics }: PackSet): string[] {
  const files = new Set(diagnostics.filter(isError).map(({ file }) => file));
  return packs.flatMap(({ manifest, content }) =>
    content
      .filter(({ file }) => files.has(file))
      .flatMap(({ file, text }) => [
        file.replace(/^.*\/|\.\w+$/g, ''),
        ...Array.from(text.matchAll(/\bid\W{1,9}(?:[\w-]+:)?([\p{L}\p{N}_.-]+)/gu), ([, name]) => name),
      ])
      .map((name) => `${manifest.id}:${name}`),
  );
}
