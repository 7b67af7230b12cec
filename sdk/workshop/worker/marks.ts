import { circle } from '../../../core/engine/maths/shapes.ts';
import type { World } from '../../../core/engine/run/world.ts';
import type { Command } from '../../../core/engine/scene/scene.ts';
import type { Aids } from '../calls.ts';

const COLORS = { hero: '#6fd6e8', enemy: '#f7f3e3', safe: '#74729a', warning: '#ffe68a', harm: '#d23c3c' };

function hitboxes({ hero, enemies, state, runtime }: World): Command[] {
  const bodies = [hero, ...enemies].flatMap((body): Command[] => {
    const { danger } = body.state;
    const outline = !body.canBeHurt ? COLORS.safe : body.enemy ? COLORS.enemy : COLORS.hero;
    const hitbox: Command = { type: 'shape', shape: circle(body.state, body.document.radius), outline };
    if (!danger) return [hitbox];
    const blow = state.tick < danger.from ? COLORS.warning : COLORS.harm;
    return [{ type: 'shape', shape: danger.shape, outline: blow }, hitbox];
  });
  const shots = state.shots.map((shot): Command => {
    const { radius } = runtime.content.get('shot', shot.type);
    return { type: 'shape', shape: circle(shot, radius), outline: shot.friendly ? COLORS.hero : COLORS.harm };
  });
  return [...bodies, ...shots];
}

const stateLabels = ({ hero, enemies }: World): Command[] =>
  [hero, ...enemies].map(({ state: { x, y, state }, document, enemy }) => ({
    type: 'text',
    text: state,
    x: Math.round(x),
    y: Math.round(y + document.radius + 1),
    size: 5,
    align: 'center',
    color: enemy ? COLORS.warning : COLORS.hero,
  }));

/** What the aids draw over the room. */
export const marksOf = (world: World, aids: Aids): Command[] => [
  ...(aids.hitboxes ? hitboxes(world) : []),
  ...(aids.states ? stateLabels(world) : []),
];
