export const WHITE = 0xffffff;
export const INK = 0x0b0a12;

/** The 0xrrggbb of #rrggbb or #rrggbbaa. */
export const rgbOf = (color: string): number => Number.parseInt(color.slice(1, 7), 16);

export const opacityOf = (color: string): number =>
  color.length > 7 ? Number.parseInt(color.slice(7), 16) / 255 : 1;

/** Red, green and blue, from 0 to 1. */
export const channelsOf = (rgb: number): number[] => [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255);
