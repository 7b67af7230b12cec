import { Bot } from '../../../core/engine/bot/bot.ts';
import { type PlaytestRequest, playtest, type RunReport } from '../../../core/engine/bot/playtest.ts';
import type { Game } from '../../../core/engine/game.ts';
import { Playback, writeReplay } from '../../../core/engine/record/replay.ts';
import type { Simulation } from '../../../core/engine/run/simulation.ts';
import { TICKS_PER_SECOND, ticksOf } from '../../../core/engine/run/time.ts';
import { counted, listed } from '../../../core/kernel/diagnostics/wording.ts';
import { Fault } from '../../../core/kernel/guard.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { checkGenerator } from '../../testing/conformance.ts';
import { Easel } from '../../testing/easel.ts';
import { TestRoom } from '../../testing/test-room.ts';
import { faultSource, faultText, withSource } from '../faults.ts';
import { keepReplay } from '../playtest/results.ts';
import type { Check } from './check.ts';

const FLOORS = 2;
const DUEL_SECONDS = 300;
/** Widgets are drawn on one tick in this many. */
const TICKS_A_DRAWING = 5;

const ARENA = [
  'WWWWWWWWWWWWWWWWWWWWWW',
  ...Array(6).fill('W....................W'),
  'W..P..........e......W',
  ...Array(6).fill('W....................W'),
  'WWWWWWWWWWWWWWWWWWWWWW',
].join('\n');

interface Grounds {
  readonly seeds: readonly string[];
  /** Where replays go. */
  readonly out: string;
  /** The --mod and --without that they need. */
  readonly flags: string;
}

/** Puts each thing that one mod adds to use, with the bot at the controls. */
export class ProvingGround {
  readonly #game: Game;
  readonly #plugin: string;
  readonly #grounds: Grounds;
  readonly #widgets: readonly string[];
  readonly #roomsEntered = new Set<string | undefined>();

  constructor(game: Game, plugin: string, grounds: Grounds) {
    this.#game = game;
    this.#plugin = plugin;
    this.#grounds = grounds;
    this.#widgets = this.#own(game.registries.hudWidgets.all.filter(({ value }) => !('screen' in value)));
  }

  *checks(): Generator<Check> {
    const { registries, content } = this.#game;
    for (const id of this.#own(registries.generators.all)) {
      yield this.#attempt('generator', () => this.#conform(id));
      yield this.#attempt('playtest', () => this.#play({ generator: id }, ` on ${id}`));
    }
    for (const id of this.#own(registries.exporters.all))
      yield this.#attempt('exporter', () => this.#export(id));
    for (const id of this.#own(content.all('enemy'))) yield this.#attempt('duel', () => this.#duel(id));
    const depths = new Set([
      1,
      ...this.#own(content.all('floor')).map((id) => content.get('floor', id).from),
    ]);
    const runs = [...depths].map((floor) =>
      this.#attempt('playtest', () => this.#play({ floor }, ` from floor ${floor}`)),
    );
    yield* runs;
    if (runs.every(({ result }) => result !== 'FAIL')) yield* this.#rooms();
  }

  #own(things: readonly { readonly id: string }[]): string[] {
    return things.map(({ id }) => id).filter((id) => id.startsWith(`${this.#plugin}:`));
  }

  #attempt(name: string, step: () => Omit<Check, 'name'>): Check {
    try {
      return { name, ...step() };
    } catch (thrown) {
      if (!(thrown instanceof Fault || thrown instanceof Refusal)) throw thrown;
      return { name, result: 'FAIL', text: faultText(thrown, this.#game.packs) };
    }
  }

  #conform(id: string): Omit<Check, 'name'> {
    const { tried, failures } = checkGenerator(this.#game, id);
    if (failures.length === 0) return { result: 'ok', text: `${id} conforms over ${tried} levels` };
    const lines = failures.map(({ message, command, cause }) => {
      return `${withSource(message, faultSource(cause, this.#game.packs))}\n${command} ${this.#grounds.flags}`;
    });
    return { result: 'FAIL', text: lines.join('\n') };
  }

  #export(id: string): Omit<Check, 'name'> {
    for (const seed of this.#grounds.seeds) {
      const level = this.#game.generate({ seed });
      if (Buffer.compare(this.#game.export(level, id), this.#game.export(level, id)) !== 0)
        return {
          result: 'FAIL',
          text: `${id} gave two outputs for seed ${seed}. Keep nothing in module variables.`,
        };
    }
    return {
      result: 'ok',
      text: `${id} writes ${counted(this.#grounds.seeds.length, 'level')}, the same each time`,
    };
  }

  /** An enemy that no encounter holds yet still gets its fight. */
  #duel(id: string): Omit<Check, 'name'> {
    const room = new TestRoom(this.#game);
    room.draw(ARENA, { e: id });
    const { simulation } = room;
    const bot = new Bot(simulation);
    const watch = this.#watcher(simulation);
    const isOver = (): boolean => room.enemies.length === 0 || room.hero.hp <= 0;
    for (let left = ticksOf(DUEL_SECONDS); left > 0 && !isOver(); left--) {
      simulation.step(bot.next());
      if (simulation.faults.length > 0) throw simulation.faults[0];
      watch();
    }
    simulation.hash();
    const { ticks, damageTaken } = simulation.state.figures;
    const seconds = Math.round(ticks / TICKS_PER_SECOND);
    if (room.hero.hp <= 0) return { result: 'note', text: `${id} kills the bot in ${seconds} s` };
    if (!isOver())
      return { result: 'note', text: `${id} is still standing after ${seconds} s. Can it be hurt?` };
    return { result: 'ok', text: `the bot beats ${id} in ${seconds} s, and takes ${damageTaken} damage` };
  }

  #play(setup: Pick<PlaytestRequest, 'generator' | 'floor'>, where: string): Omit<Check, 'name'> {
    const { seeds, out, flags } = this.#grounds;
    const reports: RunReport[] = [];
    for (const seed of seeds) {
      const { report, replay, error } = playtest(this.#game, { ...setup, seed, floors: FLOORS });
      if (report.trouble !== undefined) {
        const trouble = withSource(report.trouble, faultSource(error, this.#game.packs));
        const command = `cryptfall replay ${keepReplay(out, report, writeReplay(replay))} ${flags}`;
        return { result: 'FAIL', text: `seed ${seed} ${report.outcome}: ${trouble}\n${command}` };
      }
      const playback = new Playback(this.#game, replay);
      for (const watch = this.#watcher(playback.simulation); !playback.done; watch()) playback.step();
      if (!playback.matches) {
        const advice = 'Keep what the mod remembers in run.slot or self.memory, not in module variables.';
        return { result: 'FAIL', text: `seed ${seed} went another way when it was played back. ${advice}` };
      }
      reports.push(report);
    }
    const won = reports.filter(({ outcome }) => outcome === 'won').length;
    const drawn = this.#widgets.length > 0 ? `, with ${listed(this.#widgets)} drawn` : '';
    const runs = `${counted(seeds.length, 'run')} of ${FLOORS} floors${where}`;
    return { result: 'ok', text: `${runs}: ${won} won, ${seeds.length - won} died${drawn}` };
  }

  /** Call what it returns after each tick. */
  #watcher(simulation: Simulation): () => void {
    const easel = new Easel(simulation);
    let ticks = 0;
    return () => {
      if (ticks++ % TICKS_A_DRAWING !== 0) return;
      this.#roomsEntered.add(simulation.world.room?.template);
      for (const widget of this.#widgets) easel.draw(widget);
    };
  }

  *#rooms(): Generator<Check> {
    const rooms = this.#own([...this.#game.content.all('room'), ...this.#game.registries.roomTemplates.all]);
    if (rooms.length === 0) return;
    const missed = rooms.filter((id) => !this.#roomsEntered.has(id));
    yield missed.length === 0
      ? { name: 'rooms', result: 'ok', text: `the bot went through ${listed(rooms)}` }
      : { name: 'rooms', result: 'note', text: `the bot never came to ${listed(missed)}. Try more --seeds.` };
  }
}
