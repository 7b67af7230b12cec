import { type DoomMap, LineFlag, NO_TEXTURE, ThingFlag } from '../map/doom-map.ts';
import { asciiBytes, packMaps } from './wad-file.ts';

/** A WAD of text maps in UDMF's `doom` namespace. The ports that read it build their own nodes. */
export const writeUdmf = (maps: readonly DoomMap[]): Uint8Array =>
  packMaps(maps, (map) => [['TEXTMAP', asciiBytes(textMap(map))], ['ENDMAP']]);

/** A field that is undefined or false is left to its default. */
function block(
  type: string,
  fields: Readonly<Record<string, string | number | boolean | undefined>>,
): string {
  let text = `${type}\n{\n`;
  for (const key in fields) {
    const value = fields[key];
    if (value !== undefined && value !== false) text += `${key} = ${JSON.stringify(value)};\n`;
  }
  return `${text}}\n`;
}

const texture = (name: string): string | undefined => (name === NO_TEXTURE ? undefined : name);

function textMap({ things, vertexes, linedefs, sidedefs, sectors }: DoomMap): string {
  return [
    'namespace = "doom";\n',
    ...things.map(({ x, y, angle, type, flags }) =>
      block('thing', {
        x,
        y,
        angle,
        type,
        skill1: (flags & ThingFlag.easy) > 0,
        skill2: (flags & ThingFlag.easy) > 0,
        skill3: (flags & ThingFlag.medium) > 0,
        skill4: (flags & ThingFlag.hard) > 0,
        skill5: (flags & ThingFlag.hard) > 0,
        ambush: (flags & ThingFlag.ambush) > 0,
        single: true,
        coop: true,
        dm: true,
      }),
    ),
    ...vertexes.map(({ x, y }) => block('vertex', { x, y })),
    ...linedefs.map(({ from, to, flags, special, tag, front, back }) =>
      block('linedef', {
        v1: from,
        v2: to,
        sidefront: front,
        sideback: back < 0 ? undefined : back,
        special: special || undefined,
        // This namespace wants a tag in both fields.
        id: tag || undefined,
        arg0: tag || undefined,
        blocking: (flags & LineFlag.blocking) > 0,
        twosided: (flags & LineFlag.twoSided) > 0,
        dontpegtop: (flags & LineFlag.upperUnpegged) > 0,
        dontpegbottom: (flags & LineFlag.lowerUnpegged) > 0,
        secret: (flags & LineFlag.secret) > 0,
      }),
    ),
    ...sidedefs.map(({ offsetX, offsetY, upper, lower, middle, sector }) =>
      block('sidedef', {
        sector,
        offsetx: offsetX || undefined,
        offsety: offsetY || undefined,
        texturetop: texture(upper),
        texturebottom: texture(lower),
        texturemiddle: texture(middle),
      }),
    ),
    ...sectors.map(({ floorHeight, ceilingHeight, floor, ceiling, light, special, tag }) =>
      block('sector', {
        heightfloor: floorHeight,
        heightceiling: ceilingHeight,
        texturefloor: floor,
        textureceiling: ceiling,
        lightlevel: light,
        special: special || undefined,
        id: tag || undefined,
      }),
    ),
  ].join('\n');
}
