// The steps of `cryptfall test` that other programs do.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Folder } from '../../../core/node/folder.ts';
import type { Selection } from '../../../core/node/packs.ts';
import { distPath } from '../../../core/node/paths.ts';
import type { Check } from './check.ts';

function node(args: string[], cwd: string, env = {}): Promise<{ passed: boolean; output: string }> {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 256 * 1024 * 1024 };
  return new Promise((done) => {
    const child = execFile(process.execPath, args, options, (error, stdout, stderr) =>
      done({ passed: !error, output: stripVTControlCharacters(stdout + stderr).trim() }),
    );
    process.once('exit', () => child.kill());
  });
}

export async function checkTypes(dir: string): Promise<Check[]> {
  if (!existsSync(join(dir, 'tsconfig.json'))) return [];
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const { passed, output } = await node([tsc, '--noEmit', '--project', resolve(dir)], '.');
  return [{ name: 'types', result: passed ? 'ok' : 'FAIL', text: passed ? 'tsc finds no errors' : output }];
}

export async function runOwnTests(dir: string, { mods = [], without }: Selection): Promise<Check[]> {
  const name = 'tests';
  if (!new Folder(dir).files().paths.some((path) => /\.(test|spec)\.[cm]?[jt]s$/.test(path)))
    return [{ name, result: 'note', text: 'the mod has no *.test.ts file' }];
  const selection = { mods: mods.map((mod) => (existsSync(mod) ? resolve(mod) : mod)), without };
  const env = { CRYPTFALL_SELECTION: JSON.stringify(selection) };
  const { passed, output } = await node([distPath('run-vitest.js')], dir, env);
  const tally = /^ +Tests +(.*)$/m.exec(output)?.[1];
  // What the tests themselves printed is worth seeing even when they pass.
  const isQuiet = passed && tally && !/^(std(out|err) \||\[)/m.test(output);
  return [{ name, result: passed ? 'ok' : 'FAIL', text: isQuiet ? tally : output }];
}
