import * as sdk from '../../../sdk/index.ts';
import { Game } from '../../engine/game.ts';
import { assemble } from '../../engine/loading/assemble.ts';
import type { NamedFile } from '../../engine/session/host.ts';
import { type Diagnostic, isError, PackRefusal } from '../../kernel/diagnostics/diagnostic.ts';
import { Fault } from '../../kernel/guard.ts';
import { choosePacks } from '../../kernel/packs/choose.ts';
import { type CoreSchemas, own, type Pack } from '../../kernel/packs/pack.ts';
import type { Reading } from '../../kernel/packs/read-pack.ts';
import type { Loadout, ModCard } from '../protocol.ts';
import type { Beacon } from './beacon.ts';
import { faultDiagnostic } from './faults.ts';

export interface LoadedGame {
  readonly game: Game;
  readonly mods: ModCard[];
}

interface Candidate {
  readonly pack: Pack;
  readonly source: ModCard['source'];
  readonly on: boolean;
  /** Its own faults. With an error among them it is left out. */
  readonly diagnostics: Diagnostic[];
}

/** The YAML parser and the schema compiler are fetched only by a player who has a zip. */
export async function readZip(
  { name, bytes }: NamedFile,
  schemas: CoreSchemas,
  root = name,
): Promise<Reading> {
  const [{ readPack }, { zipFiles }] = await Promise.all([
    import('../../kernel/packs/read-pack.ts'),
    import('../../kernel/packs/zip.ts'),
  ]);
  return readPack(root, () => zipFiles(root, bytes), { schemas });
}

async function gather({
  catalogue,
  zips,
  choices,
}: Loadout): Promise<{ bundled: Candidate[]; outside: Candidate[]; unread: ModCard[] }> {
  const unread: ModCard[] = [];
  const outside = new Map<string, Candidate>();
  const add = ({ pack, diagnostics }: Reading, source: ModCard['source']): void => {
    if (!pack) return;
    const { id } = pack.manifest;
    outside.set(id, { pack, source, on: own(choices.enabled, id) ?? true, diagnostics: [...diagnostics] });
  };
  for (const reading of catalogue.readings) add(reading, 'given');
  // Two mods may both come as mod.zip, and a fault is traced to its mod by the start of its path.
  for (const zip of zips) {
    const reading = await readZip(zip, catalogue.bundled.schemas, `${zip.id}.zip`);
    if (!reading.pack) unread.push(blankCard(zip, reading, own(choices.enabled, zip.id) ?? true));
    add(reading, 'zip');
  }
  const bundled = catalogue.bundled.packs.map((pack): Candidate => {
    const { id, enabled } = pack.manifest;
    // A choice is about the mod that stands in for this pack, if there is one.
    const chosen = outside.has(id) ? undefined : own(choices.enabled, id);
    return {
      pack,
      source: 'bundled',
      on: chosen ?? (enabled || catalogue.enable.includes(id)),
      diagnostics: [],
    };
  });
  return { bundled, outside: [...outside.values()], unread };
}

const isUsable = ({ on, diagnostics }: Candidate): boolean => on && !diagnostics.some(isError);

const holds = ({ pack }: Candidate, { file }: Diagnostic): boolean =>
  file === pack.root || file.startsWith(`${pack.root}/`) || file === pack.manifestFile.file;

/** Loads all that can be loaded: a plugin with errors is left out, so the game, and its mod manager, still open. */
export async function loadGame(loadout: Loadout, beacon: Beacon, previous?: Game): Promise<LoadedGame> {
  const { bundled, outside, unread } = await gather(loadout);
  const { catalogue, choices } = loadout;
  const all = [...outside, ...bundled];
  for (;;) {
    const mods = outside.filter(isUsable).map(({ pack }) => pack);
    const packs = bundled.filter(isUsable).map(({ pack }) => pack);
    const set = await choosePacks(
      { ...catalogue.bundled, packs },
      {
        readings: mods.map((pack) => ({ pack, diagnostics: [] })),
        enable: packs.map(({ manifest }) => manifest.id),
      },
    );
    beacon.outside = new Set(mods.map(({ manifest }) => manifest.id));
    try {
      const game = await Game.create(
        set,
        { sdk, sandbox: 'outside', settings: choices.settings, tracer: beacon },
        assemble(set, { previous: previous?.assembly }),
      );
      for (const warning of game.warnings) all.find((one) => holds(one, warning))?.diagnostics.push(warning);
      const shown = all.filter(
        ({ pack, source }) =>
          source !== 'bundled' || !outside.some((mod) => mod.pack.manifest.id === pack.manifest.id),
      );
      return { game, mods: [...shown.map((candidate) => cardOf(candidate, game, loadout)), ...unread] };
    } catch (thrown) {
      // A mod that asks for an id which nobody has is refused, and a refusal names no plugin.
      const named = thrown instanceof PackRefusal || thrown instanceof Fault;
      blame(!named && beacon.last ? new Fault(beacon.last, thrown) : thrown, all.filter(isUsable), set.packs);
      beacon.reset();
    }
  }
}

/** Gives an error to at least one of the candidates. Mods go first: their faults can show in what they patch. */
function blame(thrown: unknown, candidates: readonly Candidate[], packs: readonly Pack[]): void {
  if (!(thrown instanceof PackRefusal || thrown instanceof Fault)) throw thrown;
  const errors =
    thrown instanceof Fault ? [faultDiagnostic(thrown, packs)] : thrown.diagnostics.filter(isError);
  const guilty = candidates.filter((one) => errors.some((error) => holds(one, error)));
  const mods = guilty.filter(({ source }) => source !== 'bundled');
  if (guilty.length === 0) throw thrown;
  for (const one of mods.length > 0 ? mods : guilty)
    one.diagnostics.push(...errors.filter((error) => holds(one, error)));
}

function cardOf({ pack, ...candidate }: Candidate, game: Game, { choices }: Loadout): ModCard {
  const { id, name, version, description, requires, conflicts, settings, enabled } = pack.manifest;
  const place = game.packs.findIndex(({ root }) => root === pack.root);
  const order = place < 0 ? undefined : place;
  return {
    id,
    name,
    version,
    description,
    requires,
    conflicts,
    settings,
    order,
    extra: !enabled,
    values: own(choices.settings, id) ?? {},
    ...candidate,
  };
}

/** For a kept zip whose manifest can no longer be read, so that the player sees why, and can remove it. */
function blankCard({ id, name }: Loadout['zips'][number], { diagnostics }: Reading, on: boolean): ModCard {
  const nothing = { version: '', description: '', requires: {}, conflicts: {}, settings: {}, values: {} };
  return { ...nothing, id, name, source: 'zip', on, extra: false, order: undefined, diagnostics };
}
