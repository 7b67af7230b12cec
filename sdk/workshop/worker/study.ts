import type { Game } from '../../../core/engine/game.ts';
import type { RoomDocument } from '../../../core/engine/kinds/schemas.gen.ts';
import type { GenerateRequest } from '../../../core/engine/runtime.ts';
import type { NamedFile } from '../../../core/engine/session/host.ts';
import { type Explanation, explain } from '../../../core/kernel/entries/explain.ts';
import { nameOf } from '../../../core/kernel/entries/names.ts';
import type { Resolved } from '../../../core/kernel/entries/resolve.ts';
import type { Pack } from '../../../core/kernel/packs/pack.ts';
import type { Inventory, OpenedRoom, Specimen, ToolCalls } from '../calls.ts';
import { likenessOf } from './likeness.ts';
import { isBoss } from './visit.ts';

/** Answers the room editor, the lab and the inspector about one loaded game. It never touches the run. */
export class Study implements Omit<ToolCalls, 'go' | 'aid' | 'level' | 'timings'> {
  readonly #game: Game;
  readonly #mod: Pack | undefined;

  /** `root` is the folder of the mod under work. */
  constructor(game: Game, root: string | undefined) {
    this.#game = game;
    this.#mod = game.packs.find((pack) => pack.root === root);
  }

  inventory(): Inventory {
    const game = this.#game;
    const { assembly, registries, content } = game;
    const mod = this.#mod?.manifest;
    const namesOf = (kind: string) =>
      Array.from(assembly.catalog.resolved(kind), ([id, { authors }]) => ({
        id,
        touched: authors.includes(mod?.id ?? ''),
      }));
    return {
      mod: mod && { id: mod.id, name: mod.name, version: mod.version },
      entries: Object.fromEntries(Array.from(assembly.kinds.keys(), (kind) => [kind, namesOf(kind)])),
      bosses: content.all('enemy').flatMap(({ id }) => (isBoss(game, id) ? id : [])),
      generators: registries.generators.all.map(({ id }) => ({
        id,
        schema: assembly.schemaOf('generators', id)?.schema,
      })),
      exporters: registries.exporters.all.map(({ id, value: { extension, description } }) => ({
        id,
        extension,
        description,
      })),
      tileset: content.all('floor').length > 0 ? game.plan(1).tileset : content.all('tileset')[0]?.id,
    };
  }

  room(id: string): OpenedRoom {
    const { entry, origin } = this.#resolved('room', id);
    const room = entry as RoomDocument;
    const mod = this.#mod;
    const file = mod?.content.find((one) => one.file === origin.file && /\.ya?ml$/i.test(one.file));
    const data = file?.documents.find(({ index }) => index === origin.index)?.data as Record<string, unknown>;
    if (!mod || !data) return { room };
    return {
      room,
      source: { file: mod.root === '.' ? origin.file : origin.file.slice(mod.root.length + 1), data },
    };
  }

  explain(kind: string, id: string): Explanation {
    return explain(this.#resolved(kind, id));
  }

  likenesses(kind: string, ids: readonly string[]): (string | RoomDocument | undefined)[] {
    return ids.map((id) => likenessOf(this.#game, kind, id));
  }

  generate(request: GenerateRequest, withStages: boolean): Specimen {
    const stages: Specimen['stages'][number][] = [];
    const start = performance.now();
    const level = this.#game.generate({
      ...request,
      // A generator may go on changing what it has shown, and a mod's may show anything.
      onStage: withStages
        ? (name, { width, height, tiles, boxes, lines }) =>
            stages.push(structuredClone({ name: String(name), width, height, tiles, boxes, lines }))
        : undefined,
    });
    const milliseconds = performance.now() - start;
    const { generator, options } = this.#game.plan(level.floor).document;
    return { level, milliseconds, stages, floorOptions: generator === level.generator ? options : {} };
  }

  export(request: GenerateRequest, format: string): NamedFile[] {
    const level = this.#game.generate(request);
    const name = `${nameOf(level.generator)}-${level.seed}`.replace(/[^\w-]+/g, '_').slice(0, 80);
    const { bytes, attached } = this.#game.exportFiles(level, format, name);
    const { extension } = this.#game.registries.exporters.get(format).value;
    return [
      { name: `${name}.${extension}`, bytes },
      ...Array.from(attached, ([name, bytes]) => ({ name, bytes })),
    ];
  }

  #resolved(kind: string, id: string): Resolved {
    const { catalog } = this.#game.assembly;
    return catalog.resolved(kind).get(catalog.entries(kind).get(id).id) as Resolved;
  }
}
