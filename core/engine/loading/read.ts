import type { PackFiles } from '../../kernel/packs/files.ts';
import type { CoreSchemas } from '../../kernel/packs/pack.ts';
import { type Reading, type ReadOptions, readPack } from '../../kernel/packs/read-pack.ts';
import { zipFiles } from '../../kernel/packs/zip.ts';
import { parseTiledRoom } from '../level/tiled-room.ts';

/** Reads a pack with the engine's content formats: YAML, and rooms drawn in Tiled. */
export const readGamePack = (root: string, open: () => PackFiles, options: ReadOptions): Promise<Reading> =>
  readPack(root, open, { ...options, parsers: { tmj: parseTiledRoom } });

/** A zip that a player has dropped on the page. */
export const readZip = (name: string, zip: Uint8Array, schemas: CoreSchemas): Promise<Reading> =>
  readGamePack(name, () => zipFiles(name, zip), { schemas });
