import { deepFreeze } from '../../kernel/freeze.ts';
import type { App, AppActions, AppView, RunRequest } from './app.ts';
import { isSettings, type Settings } from './settings.ts';

/** One press asks for a few things at most, such as closing one screen and opening another. */
const MOST_DEEDS = 4;

const textOf = (value: unknown): string | undefined => (value === undefined ? undefined : String(value));

function checkedChange(settings: Settings, change: Partial<Settings>): Partial<Settings> {
  const copy = JSON.parse(JSON.stringify(change));
  if (
    Object.keys(copy).every((name) => Object.hasOwn(settings, name)) &&
    isSettings({ ...settings, ...copy })
  )
    return copy;
  throw new TypeError(`${JSON.stringify(copy)} is not a change of settings`);
}

/** Something that a screen asked for, to be done once it has finished drawing. */
export type Deed = (actions: AppActions) => void;

/**
 * The `App` of one frame. Arguments are copied while the screen is still running, so a wrong one is its
 * fault; what goes wrong later, such as a floor that cannot be generated, is not.
 */
export function appHandle(facts: AppView & Omit<App, keyof AppActions>, deeds: Deed[] | undefined): App {
  const ask = (deed: Deed): void => {
    if (deeds && deeds.length < MOST_DEEDS) deeds.push(deed);
  };
  const plain = (name: 'close' | 'continueRun' | 'quit' | 'descend' | 'downloadReplay') => (): void =>
    ask((actions) => actions[name]());
  const named =
    (name: 'open' | 'buy' | 'exportFloor') =>
    (given: string): void => {
      const text = String(given);
      ask((actions) => actions[name](text));
    };
  return deepFreeze<App>({
    ...facts,
    close: plain('close'),
    continueRun: plain('continueRun'),
    quit: plain('quit'),
    descend: plain('descend'),
    downloadReplay: plain('downloadReplay'),
    open: named('open'),
    buy: named('buy'),
    exportFloor: named('exportFloor'),
    newRun({ seed, generator } = {}) {
      const request: RunRequest = { seed: textOf(seed), generator: textOf(generator) };
      ask((actions) => actions.newRun(request));
    },
    pick(option) {
      if (!Number.isInteger(option)) throw new TypeError('pick takes the index of an option');
      ask((actions) => actions.pick(option));
    },
    change(change) {
      const checked = checkedChange(facts.settings, change);
      ask((actions) => actions.change(checked));
    },
    manage: (what) => ask((actions) => actions.manage(what === 'files' ? 'files' : 'mods')),
  });
}
