import {
  clamp,
  type Door,
  defineExporter,
  doorRect,
  type Level,
  type Marker,
  outlinesOf,
  type Point,
  type Room,
  Tile,
} from 'cryptfall/sdk';
import { doorsOf } from './doors.ts';

/** Lengths are in tiles. These are the space round the map, and the least width that the legend needs. */
const MARGIN = 2;
const LEAST_WIDTH = 76;
const SCREEN_PIXELS_A_TILE = 10;

const ROOM_COLORS: Readonly<Record<Room['type'], string>> = {
  start: '#ffffff',
  combat: '#d9d7e4',
  treasure: '#ffe68a',
  shop: '#b5dca0',
  boss: '#f0a5a0',
  exit: '#a5d8f0',
  corridor: '#e6dfc8',
};
const DOOR_COLORS: Readonly<Record<Door['style'], string>> = {
  plain: '#96623a',
  archway: '#b3a58c',
  locked: '#171525',
  secret: '#9a5ad0',
};
const KEY_COLORS = new Map([
  ['blue', '#3a7fc4'],
  ['red', '#d23c3c'],
  ['yellow', '#e09a1c'],
]);
const BADGES = new Map([
  ['player', 'P'],
  ['boss', 'B'],
  ['chest', 'C'],
  ['shopkeeper', 'N'],
  ['stairs', '>'],
  ['key', 'K'],
]);
const INK = '#26233a';

export const svg = defineExporter({
  extension: 'svg',
  description: 'A clean map with numbered rooms and a legend.',
  export({ level }) {
    // Headings grow with the map, so that they can be read when all of it is in view.
    const zoom = Math.max(1, level.width / LEAST_WIDTH / 1.5);
    const width = Math.max(LEAST_WIDTH, level.width) + 2 * MARGIN;
    const top = Math.ceil(5 * zoom);
    const height = top + level.height + Math.ceil(7 * zoom);
    const title = escaped(
      `${level.generator.replace(/^(.+):\1$/, '$1')}, seed ${level.seed}, floor ${level.floor}`,
    );
    const size = `width="${width * SCREEN_PIXELS_A_TILE}" height="${height * SCREEN_PIXELS_A_TILE}"`;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${size} font-family="sans-serif" fill="${INK}">`,
      `<title>${title}</title>`,
      `<rect width="${width}" height="${height}" fill="#f7f3e3"/>`,
      `<text transform="translate(${MARGIN}) scale(${zoom})" y="3.2" font-size="2" font-weight="bold">${title}</text>`,
      `<g transform="translate(${(width - level.width) / 2} ${top})" text-anchor="middle">`,
      drawFloors(level),
      ...doorsOf(level).map(drawDoor),
      ...level.markers.map(drawMarker).filter(Boolean),
      ...level.rooms.map((room, index) => drawLabel(level, room, index)).filter(Boolean),
      '</g>',
      `<g transform="translate(${MARGIN} ${top + level.height}) scale(${zoom})" font-size="1.3">${drawLegend()}</g>`,
      '</svg>\n',
    ].join('\n');
  },
});

/** Text stays text: markup characters become references, and those that XML forbids are replaced. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function pathOf(outlines: readonly (readonly Point[])[]): string {
  const stepTo = ({ x, y }: Point, index: number): string =>
    index === 0 ? `M${x} ${y}` : index % 2 ? `V${y}` : `H${x}`;
  return outlines.map((corners) => `${corners.map(stepTo).join('')}Z`).join('');
}

function drawFloors(level: Level): string {
  const walkable = level.tiles.map((tile) => (tile >= Tile.Floor ? 1 : 0));
  const walls = pathOf(outlinesOf(level, walkable).get(1) ?? []);
  // Floors cover the inner half of the stroke, which leaves a wall outside them.
  const paths = [
    `<path d="${walls}" fill="${ROOM_COLORS.corridor}" stroke="${INK}" stroke-width="1" paint-order="stroke"/>`,
  ];
  for (const [area, outlines] of outlinesOf(level, level.areas)) {
    const room = level.rooms[area - 1];
    if (room)
      paths.push(`<path id="room-${area - 1}" d="${pathOf(outlines)}" fill="${ROOM_COLORS[room.type]}"/>`);
  }
  return paths.join('\n');
}

function drawDoor(door: Door): string {
  const { x, y, width, height } = doorRect(door);
  const fill = KEY_COLORS.get(door.key ?? '') ?? DOOR_COLORS[door.style];
  const title = escaped(door.key ? `locked door, ${door.key} key` : `${door.style} door`);
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"><title>${title}</title></rect>`;
}

function drawMarker({ type, x, y, key }: Pick<Marker, 'type' | 'x' | 'y' | 'key'>): string {
  const centre = `cx="${x + 0.5}" cy="${y + 0.5}"`;
  if (type === 'spawn') return `<circle ${centre} r=".3" fill="#d23c3c"/>`;
  const badge = BADGES.get(type);
  if (!badge) return '';
  return (
    `<circle ${centre} r=".95" fill="${KEY_COLORS.get(key ?? '') ?? INK}"/>` +
    `<text x="${x + 0.5}" y="${y + 0.95}" font-size="1.3" font-weight="bold" text-anchor="middle" fill="#fff">${escaped(badge)}</text>`
  );
}

/** On the room's first wide row, above the badges and most spawn points. */
function drawLabel(level: Level, room: Room, index: number): string {
  if (room.type === 'corridor' && Math.min(room.width, room.height) < 5) return '';
  let best = { x: 0, y: 0, length: 0 };
  for (let y = room.y; y <= room.y + Math.max(0, (room.height >> 1) - 3); y++) {
    for (let x = room.x, length = 0; x < room.x + room.width; x++) {
      length = level.areas[y * level.width + x] === index + 1 ? length + 1 : 0;
      if (length > best.length) best = { x: x + 1 - length / 2, y, length };
    }
    if (best.length >= Math.min(room.width * 0.6, 12)) break;
  }
  const text = room.type === 'combat' || room.type === 'corridor' ? `${index}` : `${index} ${room.type}`;
  const halo = `stroke="${ROOM_COLORS[room.type]}" stroke-width=".4" paint-order="stroke"`;
  const size = Math.min(clamp(room.height / 6, 1.2, 2), (best.length * 1.6) / text.length);
  return `<text x="${best.x}" y="${(best.y + size + 0.1).toFixed(1)}" font-size="${size.toFixed(1)}" ${halo}>${text}</text>`;
}

function drawLegend(): string {
  const entry = (symbol: string, name: string, x: number, y: number): string =>
    `<g transform="translate(${x} ${y})">${symbol}<text x="2" y="1">${name}</text></g>`;
  const swatch = (fill: string): string =>
    `<rect width="1.2" height="1.2" fill="${fill}" stroke="${INK}" stroke-width=".1"/>`;
  const stripes = [...KEY_COLORS.values()]
    .map((fill, i) => `<rect x="${i / 2}" width=".5" height="1.2" fill="${fill}"/>`)
    .join('');
  const markers = [...BADGES.keys(), 'spawn'];
  return [
    ...markers.map((type, i) => entry(drawMarker({ type, x: 0, y: 0 }), type, i * 10.8, 1.6)),
    ...Object.entries(DOOR_COLORS).map(([style, fill], i) =>
      entry(style === 'locked' ? stripes : swatch(fill), style === 'plain' ? 'door' : style, i * 10.8, 4.2),
    ),
    entry(swatch(ROOM_COLORS.combat), 'combat', 4 * 10.8, 4.2),
    entry(swatch(ROOM_COLORS.corridor), 'corridor', 5 * 10.8, 4.2),
  ].join('\n');
}
