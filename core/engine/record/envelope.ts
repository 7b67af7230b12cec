import { isRecord } from '../../kernel/packs/pack.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { RunSetup } from '../run/state.ts';
import type { PluginStamp } from '../runtime.ts';

/** Far above a day of play, or the largest level. */
const LONGEST_TEXT = 256 * 1024 * 1024;

/** What saves and replays have in common. */
export interface Recorded {
  readonly setup: RunSetup;
  readonly plugins: readonly PluginStamp[];
}

export const damaged = (what: string, cause: string): Refusal =>
  new Refusal(`this ${what} is damaged: ${cause}. Use another copy of it, if you have one.`);

/** Reads a JSON file of the given `format`, and checks the fields that every recording has. */
export function openEnvelope(
  text: string,
  what: 'save' | 'replay',
  version: number,
): Recorded & Record<string, unknown> {
  if (text.length > LONGEST_TEXT) throw new Refusal(`this ${what} is over the limit of 256 MB.`);
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw damaged(what, 'it is cut short, or is not JSON');
  }
  if (!isRecord(file) || file.format !== `cryptfall-${what}`) {
    throw new Refusal(`this is not a Cryptfall ${what}: its "format" is not "cryptfall-${what}".`);
  }
  if (typeof file.version === 'number' && file.version > version) {
    throw new Refusal(
      `this ${what} has format version ${file.version}, and this Cryptfall reads up to ${version}. Update Cryptfall to open it.`,
    );
  }
  const { setup, plugins } = file;
  if (file.version !== version) throw damaged(what, 'it has no format version');
  if (!isRecord(setup) || typeof setup.seed !== 'string') throw damaged(what, 'it has no seed');
  if (!isSetup(setup)) throw damaged(what, 'its setup is unreadable');
  if (!Array.isArray(plugins) || !plugins.every(isStamp))
    throw damaged(what, 'its list of plugins is unreadable');
  return { ...file, setup: setup as unknown as RunSetup, plugins };
}

const isSetup = ({
  generator = '',
  floor = 1,
  options = {},
  upgrades = {},
}: Record<string, unknown>): boolean =>
  typeof generator === 'string' &&
  Number.isInteger(floor) &&
  isRecord(options) &&
  isRecord(upgrades) &&
  Object.values(upgrades).every(Number.isInteger);

const isStamp = (value: unknown): value is PluginStamp =>
  isRecord(value) &&
  isRecord(value.settings) &&
  [value.id, value.version, value.hash].every((v) => typeof v === 'string');

/** How the loaded plugins differ from the recorded ones, a phrase each. */
export function differences(recorded: readonly PluginStamp[], loaded: readonly PluginStamp[]): string[] {
  const found: string[] = [];
  for (const then of recorded) {
    const now = loaded.find(({ id }) => id === then.id);
    if (!now) found.push(`${then.id} ${then.version} is not loaded`);
    else if (now.version !== then.version)
      found.push(`${then.id} was ${then.version} and is now ${now.version}`);
    else if (now.hash !== then.hash) found.push(`${then.id} ${then.version} has other content`);
    else {
      for (const [name, value] of Object.entries(now.settings)) {
        if (value !== then.settings[name])
          found.push(`${then.id}'s ${name} was ${then.settings[name]} and is now ${value}`);
      }
    }
  }
  for (const now of loaded) {
    if (!recorded.some(({ id }) => id === now.id)) found.push(`${now.id} ${now.version} was not loaded then`);
  }
  return found;
}
