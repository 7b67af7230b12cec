// What the workshop's page asks of its worker, beyond what the game's page does. All of it is plain data.
import type { Frame, Loaded, ModCard } from '../../core/browser/protocol.ts';
import type { RoomDocument } from '../../core/engine/kinds/schemas.gen.ts';
import type { Stage } from '../../core/engine/level/generator.ts';
import type { Level } from '../../core/engine/level/level.ts';
import type { RoomSource } from '../../core/engine/level/room-grid.ts';
import type { GenerateRequest } from '../../core/engine/runtime.ts';
import type { NamedFile } from '../../core/engine/session/host.ts';
import type { Diagnostic } from '../../core/kernel/diagnostics/diagnostic.ts';
import type { Explanation } from '../../core/kernel/entries/explain.ts';
import type { Schema } from '../../core/kernel/schema.ts';

/** The `generator` of a level that is one template played alone. A real one's id has a colon. */
export const LONE_ROOM = 'workshop';

/** A place to play. With none of the last five, it is the start of the floor. */
export interface Visit {
  readonly seed: string;
  readonly floor: number;
  readonly generator?: string;
  readonly options?: Readonly<Record<string, unknown>>;
  /** A room of the floor, by its index. */
  readonly room?: number;
  /** A room template, played alone. */
  readonly template?: string;
  /** Stands in for that template: the room editor's unsaved work. */
  readonly draft?: RoomSource;
  readonly encounter?: string;
  readonly enemy?: string;
}

export interface Aids {
  readonly hitboxes: boolean;
  readonly states: boolean;
  /** The hero takes no damage. */
  readonly shield: boolean;
}

export interface Reloaded extends Loaded {
  readonly diagnostics: readonly Diagnostic[];
  /** The files have errors, so what runs is the last good version, or else the game without the mod. */
  readonly broken: boolean;
}

export interface ActorReport {
  readonly id: number;
  readonly type: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly state: string;
  readonly stateTicks: number;
}

export interface WatchedFrame extends Frame {
  /** Absent outside a run. */
  readonly run?: {
    readonly seed: string;
    readonly tick: number;
    readonly floor: number;
    /** -1 in a corridor. */
    readonly room: number;
    readonly actors: readonly ActorReport[];
  };
}

/** Mean milliseconds a tick. `part` is the plugin's slowest. */
export interface Timing {
  readonly plugin: string;
  readonly time: number;
  readonly part: string;
}

export interface EntryName {
  readonly id: string;
  /** Whether the mod under work defines it or patches it. */
  readonly touched: boolean;
}

/** What the panels choose from. */
export interface Inventory {
  /** The mod under work. Undefined while it cannot be loaded. */
  readonly mod?: Pick<ModCard, 'id' | 'name' | 'version'>;
  readonly entries: Readonly<Record<string, readonly EntryName[]>>;
  readonly bosses: readonly string[];
  readonly generators: readonly { readonly id: string; readonly schema?: Schema }[];
  readonly exporters: readonly {
    readonly id: string;
    readonly extension: string;
    readonly description?: string;
  }[];
  /** Of the first floor. */
  readonly tileset?: string;
}

export interface OpenedRoom {
  /** With defaults, parents and patches. */
  readonly room: RoomDocument;
  /** Present if a YAML file of the mod under work defines it. `file` is relative to the mod. */
  readonly source?: { readonly file: string; readonly data: Readonly<Record<string, unknown>> };
}

export interface Specimen {
  readonly level: Level;
  readonly milliseconds: number;
  readonly stages: readonly (Stage & { readonly name: string })[];
  /** The options that the floor gives this generator, beneath those that were asked for. */
  readonly floorOptions: Readonly<Record<string, unknown>>;
}

export type Outcome<T> =
  | { readonly value: T; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: string };

/** Each answers with an `Outcome`: a refusal, or a mod's fault, is its `problem`. */
export interface ToolCalls {
  go(visit: Visit): void;
  aid(aids: Aids): void;
  /** The floor that is being played. */
  level(): Level | undefined;
  /** Since the last call, slowest first. Undefined if no tick has been played since. */
  timings(): Timing[] | undefined;
  inventory(): Inventory;
  room(id: string): OpenedRoom;
  explain(kind: string, id: string): Explanation;
  /** What each entry is drawn as: the id of a sprite, a room, or nothing. */
  likenesses(kind: string, ids: readonly string[]): (string | RoomDocument | undefined)[];
  generate(request: GenerateRequest, withStages: boolean): Specimen;
  export(request: GenerateRequest, format: string): NamedFile[];
}
