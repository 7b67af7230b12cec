import { Game } from '../../../core/engine/game.ts';
import { differences } from '../../../core/engine/record/envelope.ts';
import type { Replay } from '../../../core/engine/record/replay.ts';
import { counted } from '../../../core/kernel/diagnostics/wording.ts';
import type { Pack } from '../../../core/kernel/packs/pack.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { gameOptions } from '../../../core/node/load.ts';
import { bundledPacks, readPacks } from '../../../core/node/packs.ts';
import { type SharedOptions, selectionOf } from '../game.ts';
import { readReplayFile, settingsIn } from '../replay.ts';
import { note, print, printTable } from '../terminal.ts';
import { Court } from './court.ts';
import { narrow } from './narrow.ts';
import type { Player, Trouble } from './trial.ts';

/** How far the bot looks when the recording does not say where its run ended. */
const FLOORS_UNKNOWN = 5;

const idOf = ({ manifest }: Pack): string => manifest.id;

export default async function bisect(path: string, options: SharedOptions): Promise<void> {
  const replay = readReplayFile(path);
  const set = await readPacks(selectionOf(options));
  const settings = settingsIn(replay);
  const { packs, stamps } = await Game.create(set, { ...gameOptions({ settings }), sandbox: 'skip' });
  const changes = differences(replay.plugins, stamps);
  if (changes.length > 0) {
    const remedy = 'Give bisect the same --mod and --without as the run had.';
    throw new Refusal(`${path} was recorded with other content: ${changes.join('; ')}. ${remedy}`);
  }
  // A mod that stands in for a bundled plugin gives way to the original when it is left out.
  const mods = packs.filter(({ base, bundled }) => !(base && bundled));
  const originals = bundledPacks().packs.filter(
    (original) => original.base && packs.some((pack) => idOf(pack) === idOf(original)),
  );
  const all = [...originals, ...mods];
  const court = new Court({ ...set, packs: all }, replay);
  const chosen = (subset: readonly Pack[]): number[] => {
    const kept = withRequired(subset, mods);
    const isReplaced = (pack: Pack): boolean => kept.some((mod) => idOf(mod) === idOf(pack));
    return all.flatMap((pack, index) =>
      (index < originals.length ? !isReplaced(pack) : kept.includes(pack)) ? index : [],
    );
  };
  try {
    const { trouble, players, floors } = await reproduce(court, replay, chosen(mods), path);
    const verdicts = new Map<string, boolean>();
    const shows = async (subset: readonly Pack[]): Promise<boolean> => {
      const plugins = chosen(subset);
      const known = verdicts.get(String(plugins));
      if (known !== undefined) return known;
      let shown = false;
      for (const player of players)
        shown ||= (await court.hear({ plugins, player, floors })).troubles.some(
          ({ sign }) => sign === trouble.sign,
        );
      verdicts.set(String(plugins), shown);
      note(
        `With ${counted(withRequired(subset, mods).length, 'mod')}: ${shown ? 'the same fault' : 'not that fault'}`,
      );
      return shown;
    };
    report(trouble, withRequired(await narrow(mods, shows), mods), mods.length);
  } finally {
    await court.close();
  }
}

/** Finds the fault with every mod loaded, and who can be trusted to show it with fewer. */
async function reproduce(
  court: Court,
  replay: Replay,
  plugins: readonly number[],
  path: string,
): Promise<{ trouble: Trouble; players: Player[]; floors: number }> {
  const played = await court.hear({ plugins, player: 'recording', floors: 0 });
  const floors = (replay.inputs.length > 0 && played.floors) || FLOORS_UNKNOWN;
  if (played.troubles.length > 0)
    return { trouble: played.troubles[0], players: ['recording', 'skilled'], floors };
  for (const player of ['skilled', 'delayed'] as const) {
    const [trouble] = (await court.hear({ plugins, player, floors })).troubles;
    if (trouble) return { trouble, players: [player], floors };
  }
  throw new Refusal(
    `nothing goes wrong in ${path}, whether its inputs are played back or the bot plays its seed.`,
  );
}

/** Some mods and all that they require, in load order. */
function withRequired(subset: readonly Pack[], mods: readonly Pack[]): Pack[] {
  const needed = new Set(subset);
  for (const { manifest } of needed) {
    for (const mod of mods) if (!mod.base && Object.hasOwn(manifest.requires, idOf(mod))) needed.add(mod);
  }
  return mods.filter((mod) => needed.has(mod));
}

function report({ text }: Trouble, culprits: readonly Pack[], among: number): void {
  print(`${text}\n`);
  if (culprits.length === 0) {
    print('This happens with no mod loaded.');
    return;
  }
  print(`It takes ${culprits.length} of ${counted(among, 'mod')}:`);
  printTable(culprits.map(({ manifest: { id, version }, root }) => [`- ${id}`, version, root]));
}
