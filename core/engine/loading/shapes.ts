import { quote } from '../../kernel/diagnostics/wording.ts';
import { isRecord } from '../../kernel/packs/pack.ts';
import type { Registries } from '../plugin.ts';

type Thing = Readonly<Record<string, unknown>>;

/** Says what is wrong with something that a plugin registers, if anything is. */
type Check = (thing: Thing) => string | undefined;

function needs(thing: Thing, type: 'function' | 'string', ...names: string[]): string | undefined {
  const name = names.find((field) => typeof thing[field] !== type);
  return name && `its "${name}" must be a ${type}`;
}

function allows(
  thing: Thing,
  type: 'function' | 'string' | 'number',
  ...names: string[]
): string | undefined {
  const name = names.find((field) => thing[field] !== undefined && typeof thing[field] !== type);
  return name && `its "${name}" must be a ${type}, or be left out`;
}

const ai: Check = (thing) => {
  const { states, start } = thing;
  if (!isRecord(states)) return 'its "states" must be an object of functions';
  if (typeof start !== 'string' || !Object.hasOwn(states, start)) {
    return `its "start" is ${quote(start)}, which is not one of its states`;
  }
  return needs(states, 'function', ...Object.keys(states)) ?? allows(thing, 'function', 'always', 'memory');
};

export const SHAPES: Readonly<Record<keyof Registries, Check>> = {
  roomTemplates: (room) => needs(room, 'string', 'type', 'tiles'),
  generators: (generator) => needs(generator, 'function', 'generate'),
  heroAis: ai,
  enemyAis: ai,
  bossAis: ai,
  hudWidgets: (widget) =>
    needs(widget, 'function', 'screen' in widget ? 'show' : 'draw') ??
    allows(widget, 'number', 'order') ??
    allows(widget, 'string', 'layer', 'replaces', 'screen'),
  exporters: (exporter) =>
    needs(exporter, 'function', 'export') ??
    needs(exporter, 'string', 'extension') ??
    (/^\w[\w.-]*$/.test(String(exporter.extension))
      ? undefined
      : 'its "extension" must be like "txt", with no dot before it'),
};

export const REGISTERING_HOOKS = Object.keys(SHAPES) as (keyof Registries)[];
