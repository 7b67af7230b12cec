import { Line, Rectangle, Special, WadBuilder } from 'cryptfall/plugins/doom';

/** A small map with one of everything: doors of each sort, a key, steps, a diagonal pillar and an exit. */
export function cottage() {
  const map = new WadBuilder();
  map.drawSector(new Rectangle(0, 0, 512, 512), { name: 'the parlour' });
  map.drawSolid(
    [
      { x: 256, y: 200 },
      { x: 310, y: 256 },
      { x: 256, y: 300 },
      { x: 200, y: 250 },
    ],
    { wall: 'WOOD1' },
  );
  map.drawSector(new Rectangle(512, 200, 16, 64), { door: {} });
  map.drawSector(new Rectangle(528, 0, 512, 512), { name: 'the cellar', floorHeight: -16, light: 128 });
  map.drawSector(new Rectangle(700, 0, 100, 512), { floorHeight: 8 });
  map.drawSector(new Rectangle(200, 512, 64, 16), { door: { key: 'blue' } });
  map.drawSector(new Rectangle(0, 528, 512, 256), { name: 'the porch' });
  const tag = map.newTag();
  map.drawSector(new Rectangle(128, 784, 128, 16), { door: {}, tag });
  map.drawLine(new Line({ x: 128, y: 784 }, { x: 256, y: 784 }), { special: Special.taggedDoor, tag });
  map.drawSector(new Rectangle(0, 800, 512, 256), { name: 'the yard', ceiling: 'F_SKY1' });
  map.drawExit({ x: 400, y: 900 });
  map.addThing(1, { x: 64, y: 64 });
  map.addThing(5, { x: 1000, y: 60 });
  map.addThing(3001, { x: 900, y: 400 }, { angle: 180, ambush: true });
  return map;
}
