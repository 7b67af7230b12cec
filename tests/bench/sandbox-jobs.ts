// The work of sandbox.bench.ts. It runs in a page or a thread of its own, since a sandbox freezes all its built-ins.
import { Game } from '../../core/engine/game.ts';
import { Simulation } from '../../core/engine/run/simulation.ts';
import type { PackSet } from '../../core/kernel/packs/pack.ts';
import * as sdk from '../../sdk/index.ts';

let game: Game;

export async function open(packs: PackSet, sandbox: 'all' | undefined): Promise<void> {
  game = await Game.create(packs, { sdk, sandbox });
}

function crowd(round: number): void {
  const simulation = Simulation.start(game, { seed: `crowd ${round}` });
  simulation.jumpTo(simulation.level.rooms.findIndex(({ type }) => type === 'boss'));
  const run = simulation.world.handleFor('bench');
  const { x, y } = run.centre;
  for (let enemy = 0; enemy < 100; enemy++) {
    const at = { x: x - 72 + 16 * (enemy % 10), y: y - 54 + 12 * Math.floor(enemy / 10) };
    run.spawn(enemy % 3 ? 'undead:skeleton' : 'undead:ghost', run.nearestFree(at));
  }
  for (let tick = 0; tick < 600; tick++) {
    simulation.world.hero.state.invulnerable = 60;
    simulation.step(0);
  }
}

const levels = (generator: string, count: number, options?: object) => (round: number) => {
  for (let level = 0; level < count; level++)
    game.generate({ generator, seed: `${round} ${level}`, options });
};

export const JOBS = {
  'AIs of 100 enemies and the boss': crowd,
  'room-graph': levels('room-graph', 200),
  'seed-growth at 80x50': levels('seed-growth', 50),
  'seed-growth at 256x256': levels('seed-growth', 3, { width: 256, height: 256 }),
  'caves at 256x256': levels('caves', 2, { width: 256, height: 256 }),
  hostel: levels('hostel', 20),
};

export function time(job: string, round: number): number {
  const start = performance.now();
  JOBS[job](round);
  return performance.now() - start;
}
