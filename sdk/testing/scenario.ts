import { existsSync } from 'node:fs';
import { test } from 'vitest';
import type { Game } from '../../core/engine/game.ts';
import { type LoadOptions, load } from '../../core/node/index.ts';
import { TestRoom } from './test-room.ts';

const games = new Map<string, Promise<Game>>();

/** The bundled plugins and, when tests run in a mod's folder, that mod. One load serves every test. */
export function testGame(options: LoadOptions = {}): Promise<Game> {
  const key = JSON.stringify(options);
  const mods = existsSync('plugin.yaml') ? ['.'] : [];
  const game = games.get(key) ?? load({ mods, harden: true, ...options });
  games.set(key, game);
  return game;
}

/** A vitest test that gets a room to draw, act in and assert on. */
export function scenario(name: string, body: (room: TestRoom) => unknown, options?: LoadOptions): void {
  test(name, async () => {
    await body(new TestRoom(await testGame(options)));
  });
}
