import { Random } from 'cryptfall/sdk';

const VOID = -1;

/** The sector at a point, as the engine finds it. */
export function sectorByTree(map, { x, y }) {
  let child = map.nodes.length - 1;
  while (child >= 0 && map.nodes.length > 0) {
    const node = map.nodes[child];
    child = (x - node.x) * node.dy - (y - node.y) * node.dx > 0 ? node.right : node.left;
  }
  const seg = map.segs[map.subsectors[map.nodes.length > 0 ? child & 0x7fff : 0].first];
  const line = map.linedefs[seg.linedef];
  return map.sidedefs[seg.side ? line.back : line.front].sector;
}

/** The sector that the nearest line faces, looking east, west, north and south. -1 is the void. */
function sectorsByLines(map, { x, y }) {
  const nearest = [Infinity, Infinity, Infinity, Infinity];
  const found = [VOID, VOID, VOID, VOID];
  for (const { from, to, front, back } of map.linedefs) {
    const a = map.vertexes[from];
    const b = map.vertexes[to];
    const cross = (x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x);
    for (let axis = 0; axis < 2; axis++) {
      if (axis === 0 ? a.y > y === b.y > y : a.x > x === b.x > x) continue;
      const away = cross / (axis === 0 ? a.y - b.y : b.x - a.x);
      const ray = axis * 2 + (away > 0 ? 0 : 1);
      if (Math.abs(away) >= nearest[ray]) continue;
      nearest[ray] = Math.abs(away);
      found[ray] = map.sidedefs[cross > 0 ? front : back]?.sector ?? VOID;
    }
  }
  return found;
}

/** Half fall anywhere, half within a few units of a line, where a wrong tree is likeliest to show. */
function samplePoints(map, count) {
  const random = Random.from('points', map.linedefs.length);
  const end = () => map.vertexes[random.pick(map.linedefs).from];
  return Array.from({ length: count }, (_, index) => {
    const line = random.pick(map.linedefs);
    const [a, b] = index % 2 ? [end(), end()] : [map.vertexes[line.from], map.vertexes[line.to]];
    const share = random.next();
    return {
      x: a.x + (b.x - a.x) * share + random.between(-6, 6),
      y: a.y + (b.y - a.y) * share + random.between(-6, 6),
    };
  });
}

/** `unclosed` counts points about which the lines disagree among themselves; `wrong` lists the tree's faults. */
export function compareTreeWithLines(map, count) {
  const result = { inside: 0, unclosed: 0, wrong: [] };
  for (const point of samplePoints(map, count)) {
    const [sector, ...others] = sectorsByLines(map, point);
    if (others.some((other) => other !== sector)) result.unclosed++;
    else if (sector !== VOID) {
      result.inside++;
      if (sectorByTree(map, point) !== sector) result.wrong.push(point);
    }
  }
  return result;
}
