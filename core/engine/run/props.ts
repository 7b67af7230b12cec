import { deepFreeze } from '../../kernel/freeze.ts';
import { distance, type Point } from '../maths/geometry.ts';
import * as checked from './arguments.ts';
import { tileCentre } from './layout.ts';
import type { Prop, PropOptions } from './state.ts';
import type { World } from './world.ts';

const MOST_PROPS = 10_000;
const DEFAULT_REACH = 6;
/** The `plugin` of the engine's own props, which are the level's keys. */
export const ENGINE = '';

const NONE: readonly Prop[] = Object.freeze([]);

/** The things that lie about a floor. */
export class Props {
  readonly #world: World;
  #cache = { all: NONE, area: 0, here: NONE };

  constructor(world: World) {
    this.#world = world;
  }

  /** Those of the hero's area. `state.props` is replaced on each change, which is what renews this. */
  get here(): readonly Prop[] {
    const { props: all, area } = this.#world.state;
    if (this.#cache.all !== all || this.#cache.area !== area) {
      this.#cache = { all, area, here: Object.freeze(all.filter((prop) => prop.area === area)) };
    }
    return this.#cache.here;
  }

  get usable(): Prop | undefined {
    const hero = this.#world.hero.state;
    let nearest: Prop | undefined;
    for (const prop of this.here) {
      if (prop.prompt === undefined || !this.#inReach(prop)) continue;
      if (!nearest || distance(hero, prop) < distance(hero, nearest)) nearest = prop;
    }
    return nearest;
  }

  add(plugin: string, options: PropOptions): Prop {
    const { state } = this.#world;
    checked.underLimit(this.here.length, MOST_PROPS, 'props in a room');
    const prop = this.#checked(options, { id: state.nextId, plugin, area: state.area });
    state.nextId++;
    state.props = [...state.props, prop];
    return prop;
  }

  change(plugin: string, prop: Prop, changes: Partial<PropOptions>): Prop {
    const old = this.#present(plugin, prop);
    return this.#replace(old, this.#checked({ ...old, ...changes }, old));
  }

  move(plugin: string, prop: Prop, to: Point): Prop {
    const old = this.#present(plugin, prop);
    const { x, y } = checked.point(to, 'the prop');
    const { id, area, since, type, sprite, animation, bob, tint, reach, prompt, price, lure, data } = old;
    // Spelt out because it runs on every tick, and spreading a frozen object is many times slower.
    const moved = {
      x,
      y,
      id,
      plugin,
      area,
      since,
      type,
      sprite,
      animation,
      bob,
      tint,
      reach,
      prompt,
      price,
      lure,
      data,
    };
    return this.#replace(old, Object.freeze(moved));
  }

  remove(plugin: string, prop: Prop): void {
    const { state } = this.#world;
    const old = this.#own(plugin, prop);
    state.props = state.props.filter((other) => other !== old);
  }

  /** A new floor has nothing on it but its keys. */
  layKeys(): void {
    const { state, level, tileset } = this.#world;
    state.props = level.markers
      .filter(({ type }) => type === 'key')
      .map(({ key = '', room, x, y }) =>
        deepFreeze<Prop>({
          ...tileCentre({ x, y }),
          id: state.nextId++,
          plugin: ENGINE,
          area: room + 1,
          since: state.tick,
          type: 'key',
          sprite: tileset.key ?? '',
          animation: key,
          bob: true,
          lure: 'gain',
          data: { key },
        }),
      );
  }

  /** Tells the plugins what the hero is touching or using on this tick. */
  meetHero(using: boolean): void {
    const world = this.#world;
    for (const prop of this.here) {
      if (prop.prompt !== undefined || !this.#inReach(prop) || !this.here.includes(prop)) continue;
      if (prop.plugin === ENGINE) this.#takeKey(prop);
      else world.emit('propTouched', { prop });
    }
    const used = using && this.usable;
    if (used) world.emit('propUsed', { prop: used });
  }

  #takeKey(prop: Prop): void {
    const world = this.#world;
    world.state.keys.push(String(prop.data?.key));
    world.cue(world.tileset.effects.key, prop);
    this.remove(ENGINE, prop);
  }

  #inReach(prop: Prop): boolean {
    return distance(this.#world.hero.state, prop) <= (prop.reach ?? DEFAULT_REACH);
  }

  #replace(old: Prop, changed: Prop): Prop {
    const { state } = this.#world;
    state.props = state.props.with(state.props.indexOf(old), changed);
    return changed;
  }

  #present(plugin: string, prop: Prop): Prop {
    const present = this.#own(plugin, prop);
    if (!present) throw new RangeError('that prop has been removed');
    return present;
  }

  #own(plugin: string, { id }: Prop): Prop | undefined {
    const prop = this.#world.state.props.find((other) => other.id === id);
    if (prop && prop.plugin !== plugin) throw new RangeError("that prop is another plugin's");
    return prop;
  }

  #checked(options: PropOptions, { id, plugin, area }: Pick<Prop, 'id' | 'plugin' | 'area'>): Prop {
    const { runtime, state } = this.#world;
    const { optional, text, finite, color } = checked;
    const { lure, data } = options;
    const fields = Object.entries(data ?? {}).map(([name, value]) => [
      name,
      typeof value === 'string' || typeof value === 'boolean' ? value : finite(value, `data.${name}`),
    ]);
    const { x, y } = checked.point(options, 'the prop');
    return Object.freeze({
      x,
      y,
      id,
      plugin,
      area,
      since: state.tick,
      type: text(options.type, 'type'),
      sprite: runtime.contentFor(plugin).get('sprite', options.sprite).id,
      animation: optional(text, options.animation, 'animation'),
      bob: options.bob === true,
      tint: optional(color, options.tint, 'tint'),
      reach: optional(finite, options.reach, 'reach'),
      prompt: optional(text, options.prompt, 'prompt'),
      price: optional(finite, options.price, 'price'),
      lure: lure === 'heal' || lure === 'gain' ? lure : undefined,
      data: Object.freeze(Object.fromEntries(fields)),
    });
  }
}
