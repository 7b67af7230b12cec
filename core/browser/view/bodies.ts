import { FLIPPED, FLYING, POSE } from '../../engine/scene/poses.ts';
import type { Sheet } from './atlas.ts';
import type { Batches } from './batches.ts';
import { WHITE } from './colors.ts';
import type { Scenery } from './scenery.ts';
import type { Spectacle } from './spectacle.ts';

/** The share of a dissolve that each pixel spends burning away. */
const BURN = 0.22;
const EMBER = 0xffb545;
const EMBER_RISE = 14;

/** Draws a body pixel by pixel. From the top down, and raggedly, each one catches light and drifts up. */
function dissolve(
  { atlas, bodies, glows }: Batches,
  sheet: Sheet,
  pose: Float32Array,
  y: number,
  flash: number,
): void {
  const { width, height, data } = sheet.pixels[pose[POSE.frame]];
  const opacity = pose[POSE.opacity];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[pixel * 4 + 3] === 0) continue;
    const column = (pixel % width) - sheet.feet.x;
    const row = Math.floor(pixel / width);
    const chance = Math.abs(Math.sin(pixel * 12.9898) * 43758.5453) % 1;
    const burnt = (pose[POSE.dissolve] - (0.55 * (row / height) + 0.45 * chance) * (1 - BURN)) / BURN;
    const left = Math.round(pose[POSE.x]) + (pose[POSE.flags] & FLIPPED ? -column - 1 : column);
    const top = Math.round(y) + row - sheet.feet.y;
    if (burnt <= 0) {
      bodies.add(
        atlas.dot,
        left,
        top,
        (data[pixel * 4] << 16) | (data[pixel * 4 + 1] << 8) | data[pixel * 4 + 2],
        opacity,
      );
      if (flash > 0) bodies.add(atlas.dot, left, top, WHITE, flash * opacity);
    } else if (burnt < 1) {
      const risen = Math.round(burnt * burnt * EMBER_RISE * chance);
      glows.add(atlas.dot, left, top - risen, burnt < 0.25 ? WHITE : EMBER, (1 - burnt) * opacity);
    }
  }
}

/** Draws a scene's actors, props and shots, with the standing decor that comes between them. */
export function drawBodies(
  poses: Float32Array,
  batches: Batches,
  scenery: Scenery,
  spectacle: Spectacle,
): void {
  const { atlas, bodies } = batches;
  for (let at = 0; at < poses.length; at += POSE.length) {
    const sheet = atlas.sheets[poses[at + POSE.sprite]];
    const frame = poses[at + POSE.frame];
    if (!sheet?.frames[frame]) continue;
    const { sprite } = sheet;
    const x = poses[at + POSE.x];
    const ground = poses[at + POSE.y];
    const y = ground - poses[at + POSE.lift] - sprite.hover;
    const opacity = poses[at + POSE.opacity];
    const flash = poses[at + POSE.flash] * batches.flash;
    const gone = poses[at + POSE.dissolve];
    const flying = (poses[at + POSE.flags] & FLYING) !== 0;
    const flip = (poses[at + POSE.flags] & FLIPPED) !== 0;
    const anchor = flying ? sheet.middle : sheet.feet;
    const presence = opacity * (1 - gone);

    scenery.standUpTo(flying ? Infinity : ground, spectacle);
    batches.shadow(x, ground, sprite.shadow ?? sprite.width * (flying ? 0.4 : 0.8), presence);
    batches.shine(sheet, x, flying ? y : y - anchor.y / 3, presence);
    if (sprite.trail && presence > 0.5) spectacle.shed(sprite.trail, x, y);
    if (gone > 0) {
      dissolve(batches, sheet, poses.subarray(at, at + POSE.length), y, flash);
    } else {
      bodies.addAnchored(
        sheet.frames[frame],
        anchor,
        x,
        y,
        poses[at + POSE.tint],
        opacity,
        flip,
        poses[at + POSE.angle],
      );
      if (flash > 0) bodies.addAnchored(sheet.silhouettes[frame], anchor, x, y, WHITE, flash * opacity, flip);
    }
  }
  scenery.standUpTo(Infinity, spectacle);
}
