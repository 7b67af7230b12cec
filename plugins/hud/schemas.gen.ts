// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** The places and colours of the HUD, in screen pixels. Patch `hud:look` to change them. */
export interface HudDocument extends Entry {
  /** Figures and labels. */
  readonly text: string;
  /** Text that matters less. */
  readonly dim: string;
  /** Behind the minimap and the bars. */
  readonly panel: string;
  /** Round them. */
  readonly edge: string;
  readonly hearts: {
    /** The middle of the first heart. */
    readonly x: number;
    readonly y: number;
    /** With the animations `full`, `half`, `empty` and `lost`. */
    readonly sprite: string;
    readonly spacing: number;
    /** With more hit points than this, they show as a number. */
    readonly most: number;
    /** At this many or fewer the hearts beat. */
    readonly low: number;
  };
  /** The row of gold, floor number and keys. */
  readonly purse: {
    readonly x: number;
    readonly y: number;
    readonly coin: string;
    readonly stairs: string;
    readonly key: string;
    readonly gold: string;
    /** The tint of each key by name. */
    readonly keys: {
      readonly [name: string]: string;
    };
  };
  readonly minimap: {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
    /** Pixels for each tile. */
    readonly scale: number;
    /** A room's least width and height. */
    readonly smallest: ReadonlyArray<number>;
    readonly largest: ReadonlyArray<number>;
    readonly link: string;
    /** The outline of the hero's room. */
    readonly current: string;
    /** The outline of a room not yet entered. */
    readonly unknown: string;
    /** By room type. */
    readonly rooms: {
      readonly [name: string]: string;
    };
  };
  readonly bossBar: {
    readonly y: number;
    readonly width: number;
    readonly fill: string;
    readonly shine: string;
    /** What the last blows took. */
    readonly trail: string;
    /** The share of the bar that the trail loses each second. */
    readonly drain: number;
    /** At each end. */
    readonly skull: string;
  };
  readonly banner: {
    readonly y: number;
    readonly size: number;
    readonly hintY: number;
    /** Seconds to appear and to go. */
    readonly fade: number;
  };
}

type OwnHudDocument = HudDocument;

declare module 'cryptfall/sdk' {
  interface HudDocument extends OwnHudDocument {}
  interface Kinds {
    hud: HudDocument;
  }
}
