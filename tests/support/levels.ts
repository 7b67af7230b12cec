import { type Level, Tile } from 'cryptfall/sdk';

/** How many seeds a sweep takes: all of them under SWEEP=full. */
export const sweepOf = (sample: number, full: number) => (process.env.SWEEP === 'full' ? full : sample);

/**
 * What is wrong with a level's ground, found the slow and plain way, with none of the engine's code:
 * every walkable tile can be walked to from the player, and none touches the void.
 */
export function groundFaults({ width, height, tiles, markers }: Level) {
  const player = markers.find(({ type }) => type === 'player');
  const seen = new Uint8Array(tiles.length);
  const queue = [player.y * width + player.x];
  const floor = Tile.Floor;
  const faults = [];
  seen[queue[0]] = 1;
  for (const at of queue) {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) faults.push(`${x},${y} is on the edge`);
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const next = at + dy * width + dx;
        if (tiles[next] === 0) faults.push(`${x},${y} touches the void`);
        if (dx * dy !== 0 || seen[next] || !(tiles[next] >= floor)) continue;
        seen[next] = 1;
        queue.push(next);
      }
    }
  }
  const lost = tiles.findIndex((tile, at) => tile >= floor && !seen[at]);
  if (lost >= 0) faults.push(`${lost % width},${Math.floor(lost / width)} cannot be walked to`);
  return faults;
}

export const countOf = ({ rooms }: Level, type: string) => rooms.filter((room) => room.type === type).length;
