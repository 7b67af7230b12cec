import { Refusal } from 'cryptfall/sdk';
import { FLATS, WALLS } from './texture-names.ts';

export interface Texture {
  readonly name: string;
  readonly width: number;
  /** Only such a texture can hang in an opening: vanilla Doom grinds to a halt on any other. */
  readonly onePatch: boolean;
}

type Catalogue = ReadonlyMap<string, Texture>;

function catalogue(namesByWidth: Readonly<Record<number, string>>): Catalogue {
  const textures = new Map<string, Texture>();
  for (const [width, names] of Object.entries(namesByWidth)) {
    for (const word of names.trim().split(/\s+/)) {
      const name = word.replace('+', '');
      textures.set(name, Object.freeze({ name, width: Number(width), onePatch: name === word }));
    }
  }
  return textures;
}

let walls: Catalogue | undefined;
let flats: Catalogue | undefined;

function lookUp(known: Catalogue, what: string, name: string, user: string): Texture {
  const found = known.get(name) ?? known.get(name.toUpperCase());
  if (found) return found;
  let stem = name.toUpperCase();
  const names = [...known.keys()];
  while (!names.some((other) => other.startsWith(stem))) stem = stem.slice(0, -1);
  const like = names.filter((other) => other.startsWith(stem)).slice(0, 4);
  throw new Refusal(
    `${user} uses the ${what} "${name}", which is not in both Doom II and Freedoom 2. Try ${like.join(', ')}.`,
  );
}

/** Refuses an unknown name, in any letter case, and blames `user`. */
export function wallTexture(name: string, user: string): Texture {
  walls ??= catalogue(WALLS);
  return lookUp(walls, 'wall texture', name, user);
}

/** The same for a floor or a ceiling. */
export function flat(name: string, user: string): string {
  flats ??= catalogue({ 64: FLATS });
  return lookUp(flats, 'flat', name, user).name;
}
