import { quote } from '../../kernel/diagnostics/wording.ts';
import { deepFreeze } from '../../kernel/freeze.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Registered } from '../../kernel/registry.ts';
import type { Runtime } from '../runtime.ts';
import type { Exporter } from './exporter.ts';
import { planFloor } from './floors.ts';
import type { Level } from './level.ts';

/** An exporter's output, and the files that belong beside it. */
export interface Exported {
  readonly bytes: Uint8Array;
  readonly attached: ReadonlyMap<string, Uint8Array>;
}

interface ExportRequest {
  readonly exporter: Registered<Exporter>;
  readonly levels: readonly Level[];
  /** The output's file name without folder or extension. */
  readonly name: string;
  /** An exporter that is not trusted works on copies. */
  readonly trusted: boolean;
}

const PLAIN_FILE_NAME = /^(?!\.)[^\p{Cc}\\/:]{1,200}$/u;

const copyOf = (level: Level): Level =>
  deepFreeze({ ...level, tiles: level.tiles.slice(), areas: level.areas.slice() });

export function exportLevels(
  runtime: Runtime,
  { exporter, levels: given, name, trusted }: ExportRequest,
): Exported {
  if (given.length === 0) throw new Refusal('there is no level to export.');
  if (given.length > 1 && !exporter.value.manyFloors) {
    throw new Refusal(
      `${exporter.id} holds one floor a file. Export the floors one at a time (--floor), or in a format that holds several.`,
    );
  }
  const levels = trusted ? given : given.map(copyOf);
  const attached = new Map<string, Uint8Array>();
  const attach = (fileName: string, bytes: Uint8Array): void => {
    if (!PLAIN_FILE_NAME.test(name)) {
      throw new Refusal(
        `${exporter.id} names more files after ${quote(name)}. Choose a name with no leading dot, colon or slash.`,
      );
    }
    if (typeof fileName !== 'string' || !PLAIN_FILE_NAME.test(fileName) || !fileName.startsWith(name)) {
      throw new Error(
        `it attaches ${quote(fileName)}; give a plain file name that starts with the output's name`,
      );
    }
    if (!(bytes instanceof Uint8Array)) throw new TypeError('an attached file must be a Uint8Array');
    attached.set(fileName, bytes);
  };
  const content = runtime.contentFor(exporter.part.plugin);
  const planOf = ({ floor }: Level) => planFloor(content, floor);
  const run = (): Uint8Array => {
    const output = exporter.value.export({ level: levels[0], levels, content, name, planOf, attach });
    if (typeof output === 'string') return new TextEncoder().encode(output);
    if (output instanceof Uint8Array) return output;
    throw new TypeError(`it returned ${quote(output)}; return text or a Uint8Array`);
  };
  return { bytes: runtime.guard.call(exporter.part, run, undefined, undefined), attached };
}
