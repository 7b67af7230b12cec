import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stage } from '../../../../core/engine/level/generator.ts';
import type { Level } from '../../../../core/engine/level/level.ts';
import { Picture } from '../controls.tsx';
import type { Gallery } from '../gallery.ts';
import { planOf, ROOM_COLORS } from '../plan.ts';

/** A level of more tiles is shown as a plan, since its tileset would not be seen. */
const MOST_PAINTED = 60_000;
/** More labels than this would only cover each other. */
const MOST_LABELS = 150;

type Box = NonNullable<Stage['boxes']>[number];

function Labels({ boxes, width }: { boxes: readonly Box[]; width: number }): VNode {
  const labelled = boxes.filter(({ label }) => label && label !== 'combat' && label !== 'corridor');
  return (
    <g class="labels" font-size={width / 42}>
      {(labelled.length > MOST_LABELS ? [] : labelled).map(({ x, y, width, height, label }) => (
        <text
          key={`${x} ${y}`}
          x={x + width / 2}
          y={y + height / 2}
          fill={Reflect.get(ROOM_COLORS, label ?? '') ?? '#f7f3e3'}
        >
          {String(label)}
        </text>
      ))}
    </g>
  );
}

export function StageSlide({ stage }: { stage: Stage }): VNode {
  const { width, height, tiles, boxes = [], lines = [] } = stage;
  const plan = useMemo(() => tiles && planOf({ width, height, tiles }), [stage]);
  return (
    <div class="easel slide">
      <Picture pixels={plan} />
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="A stage of the level">
        <rect class="bounds" width={width} height={height} />
        <path
          class="boxes"
          d={boxes.map((box) => `M${box.x} ${box.y}h${box.width}v${box.height}H${box.x}z`).join('')}
        />
        <path class="lines" d={lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('')} />
        <Labels boxes={boxes} width={Math.max(width, height)} />
      </svg>
    </div>
  );
}

export function LevelSlide({ level, gallery }: { level: Level; gallery: Gallery | undefined }): VNode {
  const { width, height, rooms } = level;
  const pixels = useMemo(
    () => (width * height <= MOST_PAINTED && gallery?.level(level)) || planOf(level),
    [level, gallery],
  );
  return (
    <div class={`easel slide ${pixels.width > width ? 'smooth' : ''}`}>
      <Picture pixels={pixels} />
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The finished level">
        <Labels
          boxes={rooms.map((room) => ({ ...room, label: room.type }))}
          width={Math.max(width, height)}
        />
      </svg>
      <p class="caption">{`${width} × ${height}`}</p>
    </div>
  );
}
