import { join } from 'node:path';
import type { Skill } from '../../../core/engine/bot/bot.ts';
import type { RunReport } from '../../../core/engine/bot/playtest.ts';
import { writeAtomically } from '../../../core/node/write.ts';
import { print, printJson } from '../terminal.ts';
import { printProfile, profileOf } from './profile.ts';
import type { Played } from './share.ts';
import { printSummary } from './summary.ts';

export interface ReportOptions {
  readonly skill: Skill;
  readonly out: string;
  readonly json?: boolean;
  readonly profile?: boolean;
}

/** Writes the replay of a stuck or crashed run, and returns its path. */
export function keepReplay(folder: string, { seed, outcome }: RunReport, replay: string): string {
  const path = join(folder, `${outcome}-${seed.replace(/[^\w-]/g, '_').slice(0, 64)}.replay.json`);
  writeAtomically(path, replay);
  return path;
}

/** The runs of a playtest that have ended, in the order of their seeds. */
export class Results {
  readonly #options: ReportOptions;
  readonly #played: Played[] = [];

  constructor(options: ReportOptions) {
    this.#options = options;
  }

  /** From here on, `replay` is the path of its file. */
  add(played: Played): void {
    const { index, report, replay } = played;
    this.#played[index] = { ...played, replay: replay && keepReplay(this.#options.out, report, replay) };
  }

  /** Returns the exit code. */
  print(): number {
    const { json, skill } = this.#options;
    const played = this.#played.filter(Boolean);
    const runs = played.map(({ report, replay, source }) => ({ ...report, at: source?.at, replay }));
    const troubled = played.filter(({ report }) => report.trouble !== undefined);
    const ticks = runs.reduce((sum, run) => sum + run.ticks, 0);
    const times = played.flatMap((run) => run.times ?? []);
    const profile = this.#options.profile ? profileOf(times, ticks) : undefined;
    if (json) printJson({ runs, profile });
    else {
      printSummary(runs, skill);
      if (profile) printProfile(profile);
      const shown = new Set<string>();
      for (const { report, replay, source } of troubled) {
        print(`\nSeed ${report.seed} ${report.outcome}: ${report.trouble}`);
        if (source) print(shown.has(source.at) ? `  at ${source.at}` : `  at ${source.at}\n${source.frame}`);
        if (source) shown.add(source.at);
        print(`  ${replay}`);
      }
    }
    return troubled.length > 0 ? 1 : 0;
  }
}
