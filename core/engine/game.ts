import type { Assembly } from '../kernel/assembly.ts';
import type { Content } from '../kernel/content.ts';
import { type Diagnostic, isError, PackRefusal } from '../kernel/diagnostics/diagnostic.ts';
import { quote } from '../kernel/diagnostics/wording.ts';
import type { Guard } from '../kernel/guard.ts';
import type { Hooks } from '../kernel/hooks.ts';
import { own, type Pack, type PackSet, type Settings } from '../kernel/packs/pack.ts';
import { Refusal } from '../kernel/refusal.ts';
import type { RoomDocument } from './kinds/schemas.gen.ts';
import { type Exported, exportLevels } from './level/export.ts';
import { checkTilesets, finishLevel } from './level/finish.ts';
import { type FloorPlan, planFloor } from './level/floors.ts';
import type { GeneratorContext, Stage } from './level/generator.ts';
import type { Level } from './level/level.ts';
import { layerOptions } from './level/options.ts';
import { makeTemplates, type RoomTemplate, templatesOn } from './level/template.ts';
import { viewLevel } from './level/view.ts';
import { assemble } from './loading/assemble.ts';
import { type Host, Plugins } from './loading/plugins.ts';
import { Random } from './maths/random.ts';
import type { GenerateRequest, PluginStamp, Runtime } from './runtime.ts';

export interface GameOptions extends Host {
  /** The player's values for each plugin's settings, by plugin id. */
  readonly settings?: Readonly<Record<string, Settings>>;
}

export interface WatchedRequest extends GenerateRequest {
  readonly onStage?: (name: string, stage: Stage) => void;
  /** The rooms to build from, in place of all that are loaded. */
  readonly templates?: readonly RoomTemplate[];
}

/** A set of plugins, loaded. The same class runs in Node and in the browser's worker. */
export class Game implements Runtime {
  readonly content: Content;
  readonly hooks: Hooks;
  readonly guard: Guard;
  readonly registries: Runtime['registries'];
  /** In load order. */
  readonly packs: readonly Pack[];
  readonly #plugins: Plugins;
  readonly #plans = new Map<number, FloorPlan>();
  #templates: readonly RoomTemplate[] | undefined;

  /** Throws a `PackRefusal` that lists every error in the packs, or the `Fault` of a plugin that fails to start. */
  static async create(set: PackSet, options: GameOptions, assembly = assemble(set)): Promise<Game> {
    const stamps = assembly.packs.map((pack): PluginStamp => {
      const { id, version } = pack.manifest;
      return { id, version, hash: pack.hash, settings: assembly.settingsOf(pack, own(options.settings, id)) };
    });
    const diagnostics = [...set.diagnostics, ...(await assembly.problems.diagnostics())];
    if (diagnostics.some(isError)) throw new PackRefusal(diagnostics);
    const plugins = new Plugins(assembly);
    await plugins.start(options, (pack) => stamps[assembly.packs.indexOf(pack)].settings);
    return new Game(set, assembly, plugins, stamps, diagnostics);
  }

  private constructor(
    set: PackSet,
    readonly assembly: Assembly,
    plugins: Plugins,
    readonly stamps: readonly PluginStamp[],
    readonly warnings: readonly Diagnostic[],
  ) {
    this.#plugins = plugins;
    this.packs = assembly.packs;
    this.content = this.contentFor('');
    this.hooks = plugins.hooks;
    this.guard = plugins.guard;
    this.registries = plugins.register(set.schemas.kinds.room);
  }

  contentFor(plugin: string): Content {
    return this.assembly.catalog.contentFor(plugin);
  }

  /** Every room of every plugin, from documents and from code, in all its orientations. */
  get templates(): readonly RoomTemplate[] {
    const coded = (): RoomDocument[] =>
      this.registries.roomTemplates.all.map(({ value }) => value as RoomDocument);
    this.#templates ??= makeTemplates([...this.content.all('room'), ...coded()]);
    return this.#templates;
  }

  plan(floor: number): FloorPlan {
    if (!Number.isSafeInteger(floor) || floor < 1) {
      throw new Refusal(`a floor is a whole number from 1 up, not ${quote(floor)}.`);
    }
    const plan = this.#plans.get(floor) ?? planFloor(this.content, floor);
    this.#plans.set(floor, plan);
    return plan;
  }

  generate({
    generator: asked,
    seed = 1,
    floor = 1,
    options,
    onStage,
    templates,
  }: WatchedRequest = {}): Level {
    if (typeof seed !== 'string' && !Number.isSafeInteger(seed)) {
      throw new Refusal(`a seed is a whole number or text, not ${quote(seed)}.`);
    }
    const plan = this.plan(floor);
    const { id, part, value: generator } = this.registries.generators.get(asked ?? plan.document.generator);
    const context: GeneratorContext<never> = {
      options: this.#optionsOf(id, plan, options) as never,
      random: Random.from(seed, id, floor),
      floor: plan,
      templates: templatesOn(plan, templates ?? this.templates),
      content: this.contentFor(part.plugin),
      stage: (name, picture) => void onStage?.(name, picture()),
    };
    const origin = { generator: id, seed: String(seed), floor, tileset: plan.tileset };
    const level = this.guard.call(
      part,
      () => finishLevel(generator.generate(context), origin),
      undefined,
      undefined,
    );
    checkTilesets(level, this.content);
    if (this.hooks.isTapped('levelGenerated'))
      this.#plugins.emit('levelGenerated', { level: viewLevel(level) });
    return level;
  }

  export(levels: Level | readonly Level[], format: string): Uint8Array {
    return this.exportFiles(levels, format).bytes;
  }

  /** As `export`, with the files that belong beside the output. `name` is its file name without the extension. */
  exportFiles(levels: Level | readonly Level[], format: string, name = 'level'): Exported {
    const exporter = this.registries.exporters.get(format);
    const trusted = this.packs.some(
      ({ manifest, bundled }) => bundled && manifest.id === exporter.part.plugin,
    );
    return exportLevels(this, { exporter, levels: [levels].flat(), name, trusted });
  }

  /** A floor's options are for its own generator. Those that are asked for go on top. */
  #optionsOf(generator: string, { document }: FloorPlan, asked: GenerateRequest['options'] = {}): object {
    const options = layerOptions(document.generator === generator ? document.options : {}, asked);
    const schema = this.assembly.schemaOf('generators', generator);
    if (schema) return this.assembly.conform(options, schema, generator);
    const given = Object.keys(asked).find((name) => asked[name] !== undefined);
    if (given === undefined) return options;
    throw new Refusal(`${generator} takes no options, so it cannot be given ${quote(given)}.`);
  }
}
