// The page of frame.bench.ts. The engine and the view share its thread, so one clock times both.
import { View } from '../../core/browser/view/view.ts';
import { gatherArt } from '../../core/engine/art/art.ts';
import { Bot } from '../../core/engine/bot/bot.ts';
import { Game } from '../../core/engine/game.ts';
import type { Simulation } from '../../core/engine/run/simulation.ts';
import { UNTOUCHED } from '../../core/engine/session/devices.ts';
import type { Request } from '../../core/engine/session/host.ts';
import { NEW_PROFILE } from '../../core/engine/session/profile.ts';
import { Session } from '../../core/engine/session/session.ts';
import { DEFAULT_SETTINGS } from '../../core/engine/session/settings.ts';
import type { PackSet } from '../../core/kernel/packs/pack.ts';
import * as sdk from '../../sdk/index.ts';

const CROWD = { enemies: 200, shots: 500, particles: 2000 };
const WARM_UP_FRAMES = 120;

export async function open(packs: PackSet) {
  const game = await Game.create(packs, { sdk });
  const view = await View.create(document.body, gatherArt(game.content));
  const gl = view.canvas.getContext('webgl2') as WebGL2RenderingContext;
  const fault = (error: Error): never => {
    throw error;
  };
  const stored = { profile: NEW_PROFILE, settings: DEFAULT_SETTINGS, saves: [] };
  // The page tells the session of each save once it is stored.
  const request = (event: Request): void => {
    if (event.type === 'save') queueMicrotask(() => session.setStored({ ...stored, saves: [event] }));
  };
  const session = new Session(game, { request, fault, unique: () => 'bench' }, stored);
  const { runs } = session;
  const step = runs.step.bind(runs);
  let bot: Bot;
  let seed = 0;

  function start(room?: string): Simulation {
    runs.start({ seed: `frame ${seed++}` });
    const { simulation } = runs.live;
    bot = new Bot(simulation);
    if (room) simulation.jumpTo(simulation.level.rooms.findIndex(({ type }) => type === room));
    return simulation;
  }

  /** Milliseconds for a tick, the widgets, the scene, its copy between threads, and the view. */
  async function timeFrame(input: number): Promise<number> {
    runs.step = () => step(input);
    const before = performance.now();
    view.draw(structuredClone(session.frame(UNTOUCHED, 1)));
    const time = performance.now() - before;
    // Software WebGL must finish, untimed, or it would compete with the next frame for the processor.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((resolve) => setTimeout(resolve));
    return time;
  }

  return {
    /** While it is off, every script still runs, but software WebGL fills no pixel. */
    fill(on: boolean): void {
      for (const call of ['drawElements', 'clear']) {
        if (on) Reflect.deleteProperty(gl, call);
        else gl[call] = () => {};
      }
    },

    /** Plays on through whole runs, drawing every few ticks. */
    async play(ticks: number, ticksAFrame: number): Promise<void> {
      runs.step = () => step(bot.next());
      for (let tick = 0; tick < ticks; tick += ticksAFrame) {
        if (!runs.simulation || runs.simulation.state.phase === 'dead') start();
        view.draw(session.frame(UNTOUCHED, ticksAFrame));
        if (tick % (ticksAFrame * 60) === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    },

    /** One whole fight, from the door to the reward. */
    async bossFight(): Promise<number[]> {
      const { state } = start('boss');
      const times: number[] = [];
      while (state.phase !== 'dead' && !state.cleared[state.area - 1])
        times.push(await timeFrame(bot.next()));
      return times;
    },

    async crowd(frames: number): Promise<number[]> {
      const { world, state } = start('boss');
      const run = world.handleFor('bench');
      const random = run.random('crowd');
      const spot = () =>
        run.nearestFree({
          x: run.centre.x + random.between(-90, 90),
          y: run.centre.y + random.between(-70, 70),
        });
      const times: number[] = [];
      for (let frame = -WARM_UP_FRAMES; frame < frames; frame++) {
        world.hero.state.invulnerable = 60;
        while (state.enemies.length < CROWD.enemies)
          run.spawn(random.chance(0.7) ? 'undead:skeleton' : 'undead:ghost', spot());
        while (state.shots.length < CROWD.shots)
          run.shoot('undead:bolt', spot(), random.between(0, sdk.TAU), 1, false);
        for (let short = CROWD.particles - view.particleCount; short > 0; short -= 20)
          run.effect('undead:bone-burst', spot());
        const time = await timeFrame(0);
        if (frame >= 0) times.push(time);
      }
      return times;
    },
  };
}
