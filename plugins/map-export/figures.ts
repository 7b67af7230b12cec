import {
  type Content,
  feetOf,
  type Level,
  type Pixels,
  type Placement,
  spriteFrames,
  TILE_SIZE,
} from 'cryptfall/sdk';

/** A picture that stands on a marker. Unlike a placement, it keeps its own colours in every tileset. */
export interface Figure extends Pick<Placement, 'x' | 'y' | 'part' | 'layer'> {
  readonly pixels: Pixels;
}

export function figuresOf({ markers }: Level, content: Content): Figure[] {
  return content.all('figure').flatMap(({ marker, sprite: id }) => {
    const sprite = content.find('sprite', id);
    if (!sprite) return [];
    const [pixels] = spriteFrames(sprite, content);
    const feet = feetOf(sprite);
    const part = { x: 0, y: 0, width: sprite.width, height: sprite.height };
    return markers
      .filter(({ type }) => type === marker)
      .map(
        ({ x, y }): Figure => ({
          x: Math.round((x + 0.5) * TILE_SIZE - feet.x),
          y: Math.round((y + 0.5) * TILE_SIZE - feet.y),
          part,
          layer: 'standing',
          pixels,
        }),
      );
  });
}
