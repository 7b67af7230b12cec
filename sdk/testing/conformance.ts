import type { Game, WatchedRequest } from '../../core/engine/game.ts';
import { InvalidLevel } from '../../core/engine/level/finish.ts';
import type { Level } from '../../core/engine/level/level.ts';
import { layerOptions } from '../../core/engine/level/options.ts';
import { Fault } from '../../core/kernel/guard.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import type { Schema } from '../../core/kernel/schema.ts';

export interface ConformanceOptions {
  /** Seeds 1 to this are tried on each floor; 30 unless given. */
  readonly seeds?: number;
  /** 1, 2 and 10 unless given. */
  readonly floors?: readonly number[];
  /** The generator's options, on top of its defaults. */
  readonly options?: Readonly<Record<string, unknown>>;
}

export interface ConformanceFailure {
  /**
   * `playable`: each seed gives a level that passes the engine's checks. `repeatable`: a seed gives the same
   * level whatever came before, and whether or not stages are watched. `options`: at the ends of each
   * option's range there is a playable level or a `Refusal`.
   */
  readonly check: 'playable' | 'repeatable' | 'options';
  readonly message: string;
  /** The command that shows it. */
  readonly command: string;
  /** What was thrown, if anything was. A `Fault` leads to the plugin's line. */
  readonly cause?: unknown;
}

export interface Conformance {
  readonly generator: string;
  /** How many levels were asked for. */
  readonly tried: number;
  /** The first failure of each check, and of each option. Empty if the generator conforms. */
  readonly failures: readonly ConformanceFailure[];
}

type Request = Required<Pick<WatchedRequest, 'generator' | 'seed' | 'floor' | 'options'>>;

const REPEATS = 5;
const SEEDS_AN_OPTION = 3;

/** Puts any generator of a loaded game through the checks that the bundled ones pass. */
export function checkGenerator(game: Game, name: string, settings: ConformanceOptions = {}): Conformance {
  const { seeds = 30, floors = [1, 2, 10], options = {} } = settings;
  const generator = game.registries.generators.get(name).id;
  const failures: ConformanceFailure[] = [];
  let tried = 0;

  function attempt(request: WatchedRequest): Level | Refusal | Fault {
    tried++;
    try {
      return game.generate(request);
    } catch (error) {
      if (error instanceof Refusal || error instanceof Fault) return error;
      throw error;
    }
  }

  function fail(check: ConformanceFailure['check'], request: Request, cause: Error | string): void {
    const command = commandFor(request);
    failures.push(
      typeof cause === 'string'
        ? { check, message: cause, command }
        : { check, message: cause.message, command, cause },
    );
  }

  const requests = (count: number, on: readonly number[], values: Request['options']): Request[] =>
    on.flatMap((floor) =>
      Array.from({ length: count }, (_, i) => ({ generator, seed: i + 1, floor, options: values })),
    );

  const made: [Request, Level][] = [];
  for (const request of requests(seeds, floors, options)) {
    const level = attempt(request);
    if (level instanceof Error) {
      fail('playable', request, level);
      return { generator, tried, failures };
    }
    if (made.length < REPEATS) made.unshift([request, level]);
  }

  for (const [request, level] of made) {
    const again = attempt({ ...request, onStage: () => {} });
    if (!(again instanceof Error) && sameLevel(level, again)) continue;
    const advice = 'Keep nothing in module variables, and draw no random numbers inside a stage.';
    fail(
      'repeatable',
      request,
      again instanceof Error ? again : `a second try gave another level. ${advice}`,
    );
    break;
  }

  for (const extremes of extremesOf(game.assembly.schemaOf('generators', generator)?.schema ?? {})) {
    const trials = extremes.flatMap((extreme) =>
      requests(SEEDS_AN_OPTION, floors.slice(0, 1), layerOptions(options, extreme)),
    );
    for (const request of trials) {
      const level = attempt(request);
      if (!(level instanceof Fault || level instanceof InvalidLevel)) continue;
      fail('options', request, level);
      break;
    }
  }
  return { generator, tried, failures };
}

/** Throws one error that lists the failures, for use in any test runner. */
export function assertGeneratorConforms(game: Game, name: string, settings?: ConformanceOptions): void {
  const { failures } = checkGenerator(game, name, settings);
  const lines = failures.map(({ check, message, command }) => `${check}: ${message}\n  ${command}`);
  if (lines.length > 0) throw new Error(lines.join('\n'), { cause: failures[0].cause });
}

/** For each option, those inside groups too: the options that take it to each end of its range. */
function extremesOf({ properties = {} }: Schema): Request['options'][][] {
  return Object.entries(properties).flatMap(([name, option]) => {
    const ranges: readonly (readonly unknown[])[] = option.properties ? extremesOf(option) : [endsOf(option)];
    return ranges.map((ends) => ends.map((end) => ({ [name]: end })));
  });
}

function endsOf({ type, enum: choices, minimum, maximum }: Schema): readonly unknown[] {
  if (type === 'boolean') return [false, true];
  return choices ?? [minimum, maximum].filter((value) => value !== undefined);
}

function commandFor({ generator, seed, floor, options }: Request): string {
  const sets = Object.entries(options).map(
    ([name, value]) => ` --set ${name}=${typeof value === 'object' ? `'${JSON.stringify(value)}'` : value}`,
  );
  return `cryptfall generate --generator ${generator} --seed ${seed} --floor ${floor}${sets.join('')}`;
}

function sameLevel(a: Level, b: Level): boolean {
  const rest = ({ tiles, areas, ...fields }: Level): string => JSON.stringify(fields);
  return (
    rest(a) === rest(b) && a.tiles.every((tile, at) => tile === b.tiles[at] && a.areas[at] === b.areas[at])
  );
}
