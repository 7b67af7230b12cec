import type { Kinds } from '../../kernel/content.ts';
import { planFloor } from '../level/floors.ts';
import { ENGINE } from '../run/props.ts';
import { chooseHero } from '../run/simulation.ts';
import type { Runtime } from '../runtime.ts';
import type { Save } from './save.ts';

/** A copy of a save with nothing in it that the loaded plugins lack, and a list of what had to go. */
export function withoutMissing(runtime: Runtime, original: Save): { save: Save; missing: string[] } {
  const { content, registries, stamps } = runtime;
  const { setup, level, state } = original;
  const missing = new Set<string>();
  const noting = (present: boolean, what: string): boolean => {
    if (!present) missing.add(what);
    return present;
  };
  const loaded = (id: string): boolean => id === ENGINE || stamps.some((stamp) => stamp.id === id);
  const has = (kind: keyof Kinds, id: string | undefined): boolean =>
    !id || noting(content.find(kind, id) !== undefined, `the ${kind} ${id}`);

  for (const { id } of original.plugins) noting(loaded(id), `the mod ${id}`);
  const { generator } = setup;
  const generates =
    !generator || noting(registries.generators.find(generator) !== undefined, `the generator ${generator}`);
  const save: Save = {
    ...original,
    setup: generates ? setup : { ...setup, generator: undefined, options: undefined },
    level: {
      ...level,
      tileset: has('tileset', level.tileset) ? level.tileset : planFloor(content, level.floor).tileset,
      rooms: level.rooms.map((room) =>
        has('tileset', room.tileset) ? room : { ...room, tileset: undefined },
      ),
    },
    state: {
      ...state,
      hero: has('hero', state.hero.type)
        ? state.hero
        : { ...state.hero, type: chooseHero(content).id, state: '' },
      enemies: state.enemies.filter(({ type }) => has('enemy', type)),
      shots: state.shots.filter(({ type }) => has('shot', type)),
      props: state.props.filter(({ plugin, sprite }) => loaded(plugin) && has('sprite', sprite)),
      choices: state.choices.filter(
        ({ plugin, options }) => loaded(plugin) && options.every(({ sprite }) => has('sprite', sprite)),
      ),
      slots: Object.fromEntries(Object.entries(state.slots).filter(([plugin]) => loaded(plugin))),
    },
  };
  if (save.state.phase === 'choosing' && save.state.choices.length === 0) save.state.phase = 'playing';
  return { save, missing: [...missing] };
}
