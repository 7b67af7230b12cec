import type { Content } from '../../kernel/content.ts';
import type { FloorPlan } from './floors.ts';
import type { Level } from './level.ts';

export interface ExportContext {
  /** The first of `levels`. */
  readonly level: Level;
  /** More than one only for an exporter that has `manyFloors`. */
  readonly levels: readonly Level[];
  readonly content: Content;
  /** The output's file name without folder or extension, for naming companion files. */
  readonly name: string;
  planOf(level: Level): FloorPlan;
  /** Adds a file to be written beside the output, such as a tileset image. A plain file name. */
  attach(fileName: string, bytes: Uint8Array): void;
}

/** Turns levels into a file. Text is written as UTF-8. Throw a `Refusal` for a level that does not fit. */
export interface Exporter {
  /** Without the dot. `--out` picks the exporter by it. */
  readonly extension: string;
  readonly description?: string;
  readonly manyFloors?: boolean;
  export(context: ExportContext): Uint8Array | string;
}

export const defineExporter = (exporter: Exporter): Exporter => exporter;
