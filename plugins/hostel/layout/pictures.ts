import type { Stage } from 'cryptfall/sdk';
import type { Sketch } from './blueprint.ts';

const BOX = { width: 12, height: 5 };
const PITCH = { x: 14, y: 9 };

/** A blueprint as a family tree, with the lobby at the top. */
export function pictureOfBlueprint(lobby: Sketch): Stage {
  const boxes: NonNullable<Stage['boxes']>[number][] = [];
  const lines: NonNullable<Stage['lines']>[number][] = [];
  let leaves = 0;
  let height = 0;
  /** Returns the x of the sketch's middle. */
  const draw = ({ kind, branches }: Sketch, y: number): number => {
    const below = branches.map((branch) => draw(branch, y + PITCH.y));
    const x = below.length > 0 ? (below[0] + below[below.length - 1]) >> 1 : (leaves++ + 0.5) * PITCH.x;
    for (const branch of below) lines.push([x, y + BOX.height, branch, y + PITCH.y]);
    boxes.push({ x: x - BOX.width / 2, y, ...BOX, label: kind });
    height = Math.max(height, y + BOX.height + 1);
    return x;
  };
  draw(lobby, 1);
  return { width: leaves * PITCH.x, height, boxes, lines };
}
