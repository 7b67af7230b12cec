// The package as a stranger gets it. It needs git, and the npm registry.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { examplesIn } from '../support/manual.ts';
import { scratch } from '../support/scratch.ts';

const TEMPLATES = ['rooms', 'generator', 'enemy', 'boss', 'hud', 'exporter'];
const UNTRACKED = ['node_modules', 'dist', '.git', 'playtests'];

/** Without what npm and vitest tell their children about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_(PATH|ENV))/.test(name),
  ),
);

async function run(cwd: string, program: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

const SOURCES = {
  async tarball(source: string) {
    symlinkSync(resolve('node_modules'), join(source, 'node_modules'));
    await run(source, 'npm', 'pack');
    return join(source, `cryptfall-${JSON.parse(readFileSync('package.json', 'utf8')).version}.tgz`);
  },
  async git(source: string) {
    await run(source, 'git', 'init');
    await run(source, 'git', 'add', '.');
    await run(
      source,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '-m',
      'All',
    );
    return `git+file://${source}`;
  },
};

test.each(Object.keys(SOURCES))(
  'installed from %s, it plays and makes mods',
  { timeout: 480_000 },
  async (kind) => {
    const [source, folder] = [scratch(), scratch({ 'package.json': '{}' })];
    cpSync('.', source, { recursive: true, filter: (path) => !UNTRACKED.includes(path) });
    await run(
      folder,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      await SOURCES[kind](source),
      'simplex-noise@4',
    );
    const bin = (name: string) => join(folder, 'node_modules/.bin', name);
    const cryptfall = (...args: string[]) => run(folder, bin('cryptfall'), ...args);

    const server = spawn(bin('cryptfall'), ['play', '--no-open', '--port', '0'], { cwd: folder, env });
    onTestFinished(() => void server.kill());
    const url = String((await once(server.stdout, 'data'))[0]).trim();
    expect(await (await fetch(url)).text()).toContain('<title>Cryptfall</title>');
    for (const file of ['worker.js', 'game.json']) expect((await fetch(url + file)).status).toBe(200);

    for (const template of TEMPLATES) {
      const id = `my-${template}`;
      await cryptfall('new', id, '--template', template);
      await run(folder, bin('tsc'), '--project', id);
      expect(await cryptfall('test', id, '--seeds', '1')).toMatch(/tests +\d+ passed/);
      await cryptfall('pack', id, '--out', `${id}.zip`);
      const { runs } = JSON.parse(
        await cryptfall('playtest', '--mod', `${id}.zip`, '--seeds', '1', '--json'),
      );
      expect(runs[0].outcome).toMatch(/won|died/);
    }

    // The manual's hand-built hostel, beside an npm library.
    mkdirSync(join(folder, 'annexe'));
    const files = {
      'plugin.yaml': `{ id: annexe, version: 1.0.0, api: 1, main: index.ts, libraries: [simplex-noise],
      requires: { hostel: "*", doom: "*" }, provides: { exporters: [annexe] } }`,
      'annexe.ts': examplesIn('hostel.md', 'ts')[0],
      'index.ts': `import { definePlugin, Random } from 'cryptfall/sdk';
      import { createNoise2D } from 'simplex-noise';
      import { annexe } from './annexe.ts';
      export default definePlugin(({ hooks, content }) => {
        const random = Random.from('noise');
        const noise = createNoise2D(() => random.next())(0.3, 0.7);
        const text = () => String.fromCharCode(...annexe(content).wad.slice(0, 4)) + ' ' + noise;
        hooks.exporters.tap((all) => all.add('annexe', { extension: 'txt', export: text }));
      });`,
      'tsconfig.json': readFileSync(join(folder, 'my-hud/tsconfig.json')),
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'annexe', name), text);
    await run(folder, bin('tsc'), '--project', 'annexe');
    await cryptfall('pack', 'annexe', '--out', 'annexe.zip');
    expect(await cryptfall('generate', '--mod', 'annexe.zip', '--format', 'annexe')).toMatch(
      /^PWAD -?0\.\d+/,
    );
  },
);
