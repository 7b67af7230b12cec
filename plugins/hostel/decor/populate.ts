import { KEYS, type KeyColour, PLAYER_START, type WadBuilder } from 'cryptfall/plugins/doom';
import type { Random } from 'cryptfall/sdk';
import { KEY_COLOURS } from '../elements/door.ts';
import type { Hostel } from '../elements/hostel.ts';
import type { Room } from '../elements/room.ts';

interface Crowd {
  /** Multiplies their number. */
  readonly monsters: number;
  readonly floor: number;
  readonly random: Random;
}

/** The share of a room's spots that are taken. */
const FIGHT = 0.5;
const QUIET = 0.2;

/** The key that a tag such as `blue-key` puts in a room. */
export const keyIn = ({ tags }: Room): KeyColour | undefined =>
  tags.length === 0 ? undefined : KEY_COLOURS.find((colour) => tags.includes(`${colour}-key`));

/** Puts the player, the key, the exit, monsters and supplies into a hostel's Doom map. */
export function populate({ rooms, theme }: Hostel, builder: WadBuilder, crowd: Crowd): void {
  const { monsters, floor, random } = crowd;
  const breeds = theme.monsters.filter(({ from }) => from <= floor);
  for (const room of rooms) {
    const { tags, heart, frame } = room;
    const facingDoor = (frame.rotation + 270) % 360;
    const key = keyIn(room);
    const prize = tags.find((tag) => Object.hasOwn(theme.prizes, tag));
    if (tags.includes('start')) builder.addThing(PLAYER_START, heart, { angle: facingDoor });
    else if (tags.includes('exit')) builder.drawExit(heart);
    else if (key) builder.addThing(KEYS[key].thing, heart);
    else if (prize) builder.addThing(random.pick(theme.prizes[prize]), heart);
    else if (tags.includes('boss') && monsters > 0) {
      builder.addThing(theme.boss, heart, { angle: facingDoor, ambush: true });
    }
    if (tags.includes('start') || breeds.length === 0) continue;

    const share = monsters * (tags.includes('combat') || tags.includes('boss') ? FIGHT : QUIET);
    for (const spot of room.spots) {
      if (!random.chance(share)) continue;
      const { type, supply } = random.weighted(breeds, ({ weight }) => weight);
      builder.addThing(type, spot, { angle: facingDoor, ambush: true });
      if (supply) builder.addThing(supply, spot.plus(12, 12));
    }
  }
}
