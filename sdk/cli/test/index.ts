import { join } from 'node:path';
import colours from 'picocolors';
import { counted } from '../../../core/kernel/diagnostics/wording.ts';
import { writeModTypes } from '../../../core/node/mod-types.ts';
import { readPacks } from '../../../core/node/packs.ts';
import { type SharedOptions, selectionOf, startGame } from '../game.ts';
import { writeEditorSchemas } from '../new/editor.ts';
import { readOwnMod } from '../own-mod.ts';
import { note, print, printable } from '../terminal.ts';
import type { Check } from './check.ts';
import { writeForcingPack } from './forced.ts';
import { ProvingGround } from './proving-ground.ts';
import { checkTypes, runOwnTests } from './tools.ts';

const NAME_WIDTH = 10;
const RESULT_WIDTH = 6;

interface Options extends SharedOptions {
  readonly seeds: readonly string[];
}

export default async function testCommand(dir: string, options: Options): Promise<number> {
  const mod = await readOwnMod(dir, options);
  const { root, manifest } = mod.pack;
  let failed = 0;
  const show = (check: Check): void => {
    if (check.result === 'FAIL') failed++;
    printCheck(check);
  };
  show({ name: 'validate', result: 'ok', text: `${manifest.id} ${manifest.version}` });
  if (writeModTypes(root)) note(`Updated ${join(root, 'schemas.gen.ts')}`);
  writeEditorSchemas(root, mod.set);

  const forcing = writeForcingPack(mod);
  const selection = selectionOf(options, root, ...(forcing ? [forcing] : []));
  const flags = [
    ...(selection.mods ?? []).map((path) => `--mod ${path}`),
    ...(selection.without ?? []).map((id) => `--without ${id}`),
  ].join(' ');
  // tsc works on another core meanwhile.
  const types = checkTypes(root);
  const { game } = await startGame(forcing ? await readPacks(selection) : mod.set, { quiet: true });
  const grounds = { seeds: options.seeds, out: join(root, 'playtests'), flags };
  for (const check of new ProvingGround(game, manifest.id, grounds).checks()) show(check);
  const tests = runOwnTests(root, selectionOf(options));
  for (const checks of [types, tests]) (await checks).forEach(show);

  print(failed === 0 ? `\n${manifest.id} passes.` : `\n${counted(failed, 'check')} failed.`);
  return failed === 0 ? 0 : 1;
}

function printCheck({ name, result, text }: Check): void {
  const { green, yellow, red } = colours.createColors(
    colours.isColorSupported && process.stdout.isTTY === true,
  );
  const paint = { ok: green, note: yellow, FAIL: red }[result];
  const lines = printable(text).replace(/\n(?!\n)/g, `\n${' '.repeat(RESULT_WIDTH + NAME_WIDTH)}`);
  process.stdout.write(`${paint(result.padEnd(RESULT_WIDTH))}${name.padEnd(NAME_WIDTH)}${lines}\n`);
}
