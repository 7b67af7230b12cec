import type { Content } from '../../kernel/content.ts';
import type { Rect } from '../maths/geometry.ts';
import { blankPixels, type Pixels, stampPixels } from './pixels.ts';
import type { Placement } from './placement.ts';
import { spriteFrames } from './sprites.ts';

/** Gives the whole frame that a placement takes its `part` from. It unpacks each sprite once. */
export function placementFrames(content: Content): (placement: Placement) => Pixels {
  const byTileset = new Map<string, Map<string, Pixels[]>>();
  return ({ sprite, tileset, frame }) => {
    let sheets = byTileset.get(tileset);
    if (!sheets) {
      sheets = new Map();
      byTileset.set(tileset, sheets);
    }
    let frames = sheets.get(sprite);
    if (!frames) {
      frames = spriteFrames(content.get('sprite', sprite), content, content.get('tileset', tileset).palette);
      sheets.set(sprite, frames);
    }
    return frames[frame];
  };
}

/** The picture that placements make within `bounds`, in game pixels, without lighting. */
export function renderPlacements(placements: readonly Placement[], content: Content, bounds: Rect): Pixels {
  const picture = blankPixels(bounds.width, bounds.height);
  const frameOf = placementFrames(content);
  for (const placement of placements) {
    const at = { x: placement.x - bounds.x, y: placement.y - bounds.y };
    stampPixels(picture, frameOf(placement), placement.part, at);
  }
  return picture;
}
