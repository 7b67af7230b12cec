import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cropPixels } from '../../../../core/engine/art/pixels.ts';
import type { TilesetDocument } from '../../../../core/engine/kinds/schemas.gen.ts';
import { TILE_SIZE } from '../../../../core/engine/level/level.ts';
import { MARKER_CHARACTERS } from '../../../../core/engine/level/room-grid.ts';
import { own } from '../../../../core/kernel/packs/pack.ts';
import { Choices, capitalised, Picture } from '../controls.tsx';
import type { Gallery } from '../gallery.ts';
import type { Brush, Legend } from './draft.ts';

export const WALL: Brush = { sign: 'W', name: 'Wall' };

const TILES: readonly Brush[] = [
  { sign: '.', name: 'Floor' },
  WALL,
  { sign: 'D', name: 'Door' },
  { sign: '_', name: 'Nothing' },
];
const SPAWNS = [...'0123456789'].map((sign): Brush => ({ sign, name: `Spawn group ${sign}` }));
const MARKERS = Object.entries(MARKER_CHARACTERS).map(
  ([name, sign]): Brush => ({ sign, name: capitalised(name) }),
);
const SPARE_SIGNS = 'abcdefghijklmnopqrstuvwxyzAEFGHIJKLMOQRSTUVXYZ';

const GROUP_COLORS = [
  '#ffb545',
  '#6fd6e8',
  '#7cb860',
  '#ff7a7a',
  '#c08cf0',
  '#ffe68a',
  '#6aa8e8',
  '#f0772e',
  '#c8fbf4',
  '#f5c9a0',
];

/** Each spawn group has a colour of its own. */
export const colorOf = (sign: string): string => (/\d/.test(sign) ? GROUP_COLORS[Number(sign)] : '#f7f3e3');

/** The room's own legend, then the rest of the tileset's decor, each with a character that is still free. */
function decorBrushes(legend: Legend, tileset: TilesetDocument | undefined): Brush[] {
  const brushes = Object.entries(legend).map(
    ([sign, meaning]): Brush => ({
      sign,
      meaning,
      name: capitalised(meaning.marker ?? meaning.look ?? meaning.tile ?? ''),
    }),
  );
  for (const [look, { place }] of Object.entries(tileset?.decor ?? {})) {
    const isFree = (sign: string): boolean =>
      SPARE_SIGNS.includes(sign) && !brushes.some((brush) => brush.sign === sign);
    const sign = [...look, ...SPARE_SIGNS].find(isFree);
    if (!sign || brushes.some(({ meaning }) => meaning?.look === look && !meaning.marker)) continue;
    const isSolid = place === 'wall' || place === 'standing';
    brushes.push({ sign, name: capitalised(look), meaning: isSolid ? { tile: 'wall', look } : { look } });
  }
  return brushes;
}

export const brushesOf = (
  legend: Legend,
  tileset: TilesetDocument | undefined,
): Record<string, readonly Brush[]> => ({
  Tiles: TILES,
  'Spawn groups': SPAWNS,
  Markers: MARKERS,
  Decor: decorBrushes(legend, tileset),
});

interface Props {
  readonly groups: Readonly<Record<string, readonly Brush[]>>;
  readonly gallery: Gallery | undefined;
  readonly tileset: TilesetDocument | undefined;
  readonly brush: Brush;
  onChange(brush: Brush): void;
}

function Swatch({ brush: { sign, meaning }, gallery, tileset }: Omit<Props, 'groups' | 'onChange'>): VNode {
  const texture = { '.': tileset?.floor, W: tileset?.face }[sign];
  const sprite =
    texture ?? (sign === 'D' ? tileset?.doors.north : own(tileset?.decor, meaning?.look ?? '')?.sprite);
  const pixels = useMemo(() => {
    const whole = sprite === undefined ? undefined : gallery?.portrait(sprite);
    return whole && texture
      ? cropPixels(whole, { x: 0, y: 0, width: 2 * TILE_SIZE, height: 2 * TILE_SIZE })
      : whole;
  }, [gallery, sprite]);
  if (!pixels) return <b style={{ color: colorOf(sign) }}>{sign}</b>;
  return (
    <>
      <Picture pixels={pixels} />
      <kbd>{sign}</kbd>
    </>
  );
}

export function Brushes({ groups, gallery, tileset, brush, onChange }: Props): VNode {
  return (
    <>
      {Object.entries(groups).map(([label, brushes]) => (
        <div key={label}>
          <h3>{label}</h3>
          <Choices
            label={label}
            look="swatches"
            value={brush.sign}
            choices={brushes.map((one) => ({
              value: one.sign,
              title: one.name,
              content: <Swatch brush={one} gallery={gallery} tileset={tileset} />,
            }))}
            onChange={(sign) => onChange(brushes.find((one) => one.sign === sign) ?? brush)}
          />
        </div>
      ))}
    </>
  );
}
