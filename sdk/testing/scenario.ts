import { existsSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { test } from 'vitest';
import { Game } from '../../core/engine/game.ts';
import { PackRefusal } from '../../core/kernel/diagnostics/diagnostic.ts';
import { Fault, type Tracer } from '../../core/kernel/guard.ts';
import type { Pack } from '../../core/kernel/packs/pack.ts';
import { gameOptions, type LoadOptions } from '../../core/node/load.ts';
import { readPacks, type Selection } from '../../core/node/packs.ts';
import { faultText } from '../cli/faults.ts';
import { outsideCode } from '../cli/game.ts';
import { watchMainThread } from '../cli/watchdog/index.ts';
import { TestRoom } from './test-room.ts';

const games = new Map<string, Promise<Game>>();
const isInMod = existsSync('plugin.yaml');
let tracer: Tracer | undefined;

/** No timeout of vitest's can stop a loop, and it does not let a test's process exit. */
function watch(packs: readonly Pack[]): Tracer | undefined {
  const outside = outsideCode(packs);
  if (!isInMod || !isMainThread || outside.length === 0) return undefined;
  tracer ??= watchMainThread(packs, outside, () => process.kill(process.pid, 'SIGKILL') as never).tracer;
  return tracer;
}

async function start(options: LoadOptions): Promise<Game> {
  const given: Selection = JSON.parse(process.env.CRYPTFALL_SELECTION ?? '{}');
  const mods = [...(isInMod ? ['.'] : []), ...(given.mods ?? []), ...(options.mods ?? [])];
  const set = await readPacks({ mods, without: [...(given.without ?? []), ...(options.without ?? [])] });
  // vitest's own stack traces give a failed assertion its TypeScript line.
  if (outsideCode(set.packs).length > 0)
    (await import('../../core/kernel/sandbox.ts')).lockDownOnce(Error.prepareStackTrace);
  const game = await Game.create(set, gameOptions({ harden: true, tracer: watch(set.packs), ...options }));
  const ignored = game.warnings.filter(({ code }) => code === 'bad-setting');
  if (ignored.length > 0) throw new PackRefusal(ignored.map((one) => ({ ...one, severity: 'error' })));
  return game;
}

/** The bundled plugins and, when tests run in a mod's folder, that mod. One load serves every test. */
export function testGame(options: LoadOptions = {}): Promise<Game> {
  const key = JSON.stringify(options);
  const game = games.get(key) ?? start(options);
  games.set(key, game);
  return game;
}

/** A vitest test that gets a room to draw, act in and assert on. */
export function scenario(name: string, body: (room: TestRoom) => unknown, options?: LoadOptions): void {
  test(name, async () => {
    const game = await testGame(options);
    try {
      await body(new TestRoom(game));
    } catch (thrown) {
      throw thrown instanceof Fault ? new Error(faultText(thrown, game.packs)) : thrown;
    }
  });
}
