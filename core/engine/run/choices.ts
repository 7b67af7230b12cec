import { deepFreeze } from '../../kernel/freeze.ts';
import { color, optional, text } from './arguments.ts';
import { MOST_OPTIONS } from './input.ts';
import type { Choice } from './state.ts';
import type { World } from './world.ts';

export function offer(
  { state, runtime }: World,
  plugin: string,
  { title, options }: Omit<Choice, 'plugin'>,
): void {
  if (!(options.length >= 1 && options.length <= MOST_OPTIONS)) {
    throw new RangeError(`a choice needs from 1 to ${MOST_OPTIONS} options, not ${options.length}`);
  }
  const content = runtime.contentFor(plugin);
  state.choices.push(
    deepFreeze({
      plugin,
      title: text(title, 'title'),
      options: Array.from(options, (option) => ({
        id: text(option.id, 'id'),
        name: text(option.name, 'name'),
        text: text(option.text, 'text'),
        sprite: option.sprite === undefined ? undefined : content.get('sprite', option.sprite).id,
        tag: optional(text, option.tag, 'tag'),
        color: optional(color, option.color, 'color'),
      })),
    }),
  );
}

/** Takes option `pick`, counted from 1, of the open choice. Any other number leaves it open. */
export function answer(world: World, pick: number): void {
  const { choices } = world.state;
  const { plugin, options } = choices[0];
  if (pick < 1 || pick > options.length) return;
  choices.shift();
  world.setPhase('playing');
  world.emit('choiceMade', { plugin, option: options[pick - 1] });
}
