// The checks that other maps are held to, each passing on a sound map and failing on a broken one.
import { Rectangle, writeUdmf, writeWad } from 'cryptfall/plugins/doom';
import { expect, test } from 'vitest';
import {
  expectDeadDoorNoticed,
  expectFinished,
  expectFramesMatchZdbsp,
  expectOmgifolAgrees,
  expectSound,
  expectWithinLimits,
  FRAME_TOLERANCE,
  frameDifference,
} from '../../support/doom/checks.ts';
import { cottage } from '../../support/doom/cottage.ts';
import { withZdbspNodes } from '../../support/doom/engines.ts';
import { planDemo } from '../../support/doom/planner.ts';
import { readLumps, readMaps } from '../../support/doom/read-wad.ts';

test('a demo takes the key, opens three doors and leaves, but not past a dead door', () => {
  const wad = writeWad([cottage()]);
  expect(expectFinished(wad)).toMatchObject({ keys: 1, doors: 3 });
  expectDeadDoorNoticed(wad);
});

test('no demo is planned without the key', () => {
  const map = cottage();
  map.things.splice(1, 1);
  expect(() => planDemo(writeWad([map]))).toThrow('no way leads to an exit');
});

test('a view of too many sectors is noticed', () => {
  const map = cottage();
  for (let tile = 0; tile < 400; tile++) {
    const outline = new Rectangle(820 + (tile % 20) * 10, 150 + Math.floor(tile / 20) * 10, 8, 8);
    map.drawSector(outline, { light: tile % 200, ceilingHeight: 60 + (tile % 47) });
  }
  expect(() => expectWithinLimits(writeWad([map]))).toThrow(
    expect.objectContaining({
      actual: expect.objectContaining({
        limitsHit: expect.arrayContaining([expect.stringContaining('Hit MAX')]),
      }),
    }),
  );
});

test("frames match those from zdbsp's nodes, until the tree's children are swapped", () => {
  const wad = writeWad([cottage()]);
  const spot = { x: 100, y: 100 };
  expectSound(wad);
  expectFramesMatchZdbsp(wad, [spot], 1);
  const swapped = Uint8Array.from(wad);
  const nodes = readMaps(swapped)[0].lump('NODES');
  for (let at = 24; at < nodes.length; at += 28)
    nodes
      .subarray(at, at + 4)
      .swap32()
      .swap16();
  expect(frameDifference(swapped, withZdbspNodes(wad), spot)).toBeGreaterThan(5 * FRAME_TOLERANCE);
  expect(() => expectSound(swapped)).toThrow();
});

test('omgifol reads the same map from both formats, and zdbsp builds nodes for the text', () => {
  const udmf = writeUdmf([cottage()]);
  expectOmgifolAgrees(writeWad([cottage()]), udmf);
  expect(readLumps(withZdbspNodes(udmf)).map(({ name }) => name)).toContain('ZNODES');
  const other = cottage();
  other.things[2] = { ...other.things[2], angle: 90 };
  expect(() => expectOmgifolAgrees(writeWad([other]), udmf)).toThrow();
});
