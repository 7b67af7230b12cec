import type { Content } from '../../kernel/content.ts';
import type { EffectDocument, SoundDocument, SpriteDocument, TilesetDocument } from '../kinds/schemas.gen.ts';

/** All that the page needs to show and play a scene, as plain data. */
export interface Art {
  readonly sprites: readonly SpriteDocument[];
  readonly tilesets: readonly TilesetDocument[];
  readonly effects: readonly EffectDocument[];
  readonly sounds: readonly SoundDocument[];
  /** The PNG files of sprites, by path. */
  readonly images: Readonly<Record<string, Uint8Array>>;
}

export function gatherArt(content: Content): Art {
  const sprites = content.all('sprite');
  return {
    sprites,
    tilesets: content.all('tileset'),
    effects: content.all('effect'),
    sounds: content.all('sound'),
    images: Object.fromEntries(
      sprites.flatMap(({ image }) => (image ? [[image, content.asset(image)]] : [])),
    ),
  };
}
