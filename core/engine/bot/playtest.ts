import { Fault } from '../../kernel/guard.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { type Outcome, Recorder, type Replay } from '../record/replay.ts';
import { Simulation } from '../run/simulation.ts';
import type { RunSetup } from '../run/state.ts';
import { ticksOf } from '../run/time.ts';
import type { Runtime } from '../runtime.ts';
import { Bot, type Skill } from './bot.ts';

/** A run is stuck after this long in one area, or this long a room on one floor. */
const AREA_LIMIT = ticksOf(300);
const ROOM_ALLOWANCE = ticksOf(180);

export interface PlaytestRequest extends RunSetup {
  /** The run is won when this many have been cleared. */
  readonly floors: number;
  readonly skill?: Skill;
}

export interface FloorReport {
  readonly floor: number;
  readonly cleared: boolean;
  readonly ticks: number;
  readonly kills: number;
  readonly damageTaken: number;
  /** Present if the boss room was cleared. */
  readonly boss?: { readonly ticks: number; readonly damageTaken: number };
}

export interface RunReport {
  readonly seed: string;
  readonly outcome: Exclude<Outcome, 'playing'>;
  readonly floorsCleared: number;
  readonly ticks: number;
  readonly hash: string;
  readonly floors: readonly FloorReport[];
  readonly damageBy: Readonly<Record<string, number>>;
  /** For a stuck or crashed run: what went wrong, and where. */
  readonly trouble?: string;
}

interface Playtest {
  readonly report: RunReport;
  readonly replay: Replay;
  /** What crashed it. */
  readonly error?: Fault | Refusal;
}

/** Follows a run tick by tick, and says when and how it is over. */
class Referee {
  readonly floors: FloorReport[] = [];
  readonly #simulation: Simulation;
  #boss: FloorReport['boss'];
  #area = { floor: 0, area: 0, steps: 0, ticks: 0, damageTaken: 0 };

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  get place(): string {
    const { room, roomIndex, state } = this.#simulation.world;
    return `floor ${state.floor}, ${room ? `room ${roomIndex} (${room.template ?? room.type})` : 'a corridor'}`;
  }

  judge(floorsToWin: number): RunReport['outcome'] | undefined {
    const { state, faults, level } = this.#simulation;
    const { floor, area, phase, floorFigures } = state;
    const { ticks, damageTaken } = floorFigures;
    if (area !== this.#area.area || floor !== this.#area.floor)
      this.#area = { floor, area, steps: 0, ticks, damageTaken };
    if (state.cleared[area - 1] && level.rooms[area - 1].type === 'boss') {
      this.#boss ??= { ticks: ticks - this.#area.ticks, damageTaken: damageTaken - this.#area.damageTaken };
    }
    if (faults.length > 0) return 'crashed';
    if (phase === 'dead') return 'died';
    if (phase === 'cleared' && this.closeFloor(true) >= floorsToWin) return 'won';
    const dawdling =
      ++this.#area.steps > AREA_LIMIT || ticks > AREA_LIMIT + ROOM_ALLOWANCE * level.rooms.length;
    return dawdling ? 'stuck' : undefined;
  }

  /** Returns how many floors have been reported. */
  closeFloor(cleared: boolean): number {
    const { floor, floorFigures } = this.#simulation.state;
    const { ticks, kills, damageTaken } = floorFigures;
    if (this.floors.at(-1)?.floor !== floor)
      this.floors.push({ floor, cleared, ticks, kills, damageTaken, boss: this.#boss });
    this.#boss = undefined;
    return this.floors.length;
  }
}

function modError(thrown: unknown): Fault | Refusal {
  if (thrown instanceof Fault || thrown instanceof Refusal) return thrown;
  throw thrown;
}

/** The bot plays one whole run. A Refusal of the very first floor is thrown, as the request is at fault. */
export function playtest(runtime: Runtime, { floors, skill, ...setup }: PlaytestRequest): Playtest {
  const { seed } = setup;
  const blank: Replay = { setup, plugins: runtime.stamps, outcome: 'crashed', hash: '', inputs: [] };
  let recorder: Recorder;
  try {
    recorder = new Recorder(Simulation.start(runtime, setup));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const nothing = { floorsCleared: 0, ticks: 0, hash: '', floors: [], damageBy: {} };
    return { report: { seed, outcome: 'crashed', ...nothing, trouble: error.message }, replay: blank, error };
  }
  const { simulation } = recorder;
  const referee = new Referee(simulation);
  const bot = new Bot(simulation, skill);
  let outcome = referee.judge(floors);
  let ticks = 0;
  let error: Fault | Refusal | undefined;
  let replay: Replay;
  try {
    for (; !outcome; outcome = referee.judge(floors), ticks++) recorder.step(bot.next());
    replay = recorder.replay(outcome);
    error = simulation.faults[0];
  } catch (thrown) {
    [outcome, error] = ['crashed', modError(thrown)];
    replay = { ...blank, inputs: recorder.inputs };
  }
  referee.closeFloor(false);
  const trouble = error
    ? `${error.message} (${referee.place})`
    : `the bot got no further than ${referee.place}`;
  const report: RunReport = {
    seed,
    outcome,
    floorsCleared: referee.floors.filter(({ cleared }) => cleared).length,
    ticks,
    hash: replay.hash,
    floors: referee.floors,
    damageBy: simulation.state.damageBy,
    trouble: outcome === 'stuck' || outcome === 'crashed' ? trouble : undefined,
  };
  return { report, replay, error };
}
