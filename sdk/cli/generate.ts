import { basename, dirname, join, parse } from 'node:path';
import type { Game } from '../../core/engine/game.ts';
import { listed } from '../../core/kernel/diagnostics/wording.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import { writeAtomically } from '../../core/node/write.ts';
import { loadGame, type SharedOptions } from './game.ts';
import { note, printable } from './terminal.ts';

interface Options extends SharedOptions {
  readonly generator?: string;
  readonly seed: string;
  readonly floor: number;
  readonly floors: number;
  readonly set?: Record<string, unknown>;
  readonly format?: string;
  readonly out?: string;
}

export default async function generate(options: Options): Promise<void> {
  const { generator, seed, floor, floors, set, out } = options;
  const game = await loadGame(options);
  if (out !== undefined && /[\\/]$/.test(out))
    throw new Refusal(`--out names a file, such as ${out}level.png.`);
  const { exporters } = game.registries;
  const asked = options.format ?? formatFor(out, game);
  const { id: format } =
    exporters.find(asked) ??
    exporters.all.find(({ value }) => value.extension === asked) ??
    exporters.get(asked);
  const levels = Array.from({ length: floors }, (_, below) =>
    game.generate({ generator, seed, floor: floor + below, options: set }),
  );
  const { bytes, attached } = game.exportFiles(levels, format, out && parse(out).name);
  if (out === undefined) {
    if (attached.size > 0)
      note(`${format} also makes ${listed([...attached.keys()])}. Give --out to get every file.`);
    process.stdout.write(process.stdout.isTTY ? asText(bytes, format) : bytes);
    return;
  }
  const files = [...attached].map(([name, content]) => [join(dirname(out), name), content] as const);
  for (const [path, content] of [...files, [out, bytes] as const]) {
    writeAtomically(path, content);
    note(`Wrote ${path}`);
  }
}

/** Of exporters that share an extension, the one that is named after it; otherwise the first. */
function formatFor(out: string | undefined, { registries: { exporters } }: Game): string {
  if (out === undefined || parse(out).ext === '') return 'ascii';
  const fitting = exporters.all.filter(({ value }) =>
    out.toLowerCase().endsWith(`.${value.extension.toLowerCase()}`),
  );
  const chosen = fitting.find(({ id, value }) => id.endsWith(`:${value.extension}`)) ?? fitting[0];
  if (chosen) return chosen.id;
  const known = [...new Set(exporters.all.map(({ value }) => `.${value.extension}`))];
  throw new Refusal(
    `no format has the extension of ${basename(out)}. Use ${listed(known, 'or')}, or give --format.`,
  );
}

function asText(bytes: Uint8Array, format: string): string {
  if (bytes.includes(0))
    throw new Refusal(`${format} is not text. Give --out, or send the output to a file.`);
  return printable(new TextDecoder().decode(bytes));
}
