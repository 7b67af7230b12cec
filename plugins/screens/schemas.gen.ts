// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** The colours, pictures, sounds and timings of the screens. Patch `screens:theme` to change them. */
export interface ThemeDocument extends Entry {
  readonly colors: {
    /** The overlay and shadows. */
    readonly ink: string;
    readonly panel: string;
    /** A panel's border. */
    readonly edge: string;
    /** Behind the selected row. */
    readonly light: string;
    readonly text: string;
    /** Rows that are not selected. */
    readonly dim: string;
    /** Hints and rows that cannot be chosen. */
    readonly faint: string;
    /** Headings and the selected row. */
    readonly accent: string;
    /** The hero's place on the map. */
    readonly glow: string;
    readonly danger: string;
  };
  /** How dark the game is behind a screen. */
  readonly overlay: number;
  /** Of a menu in pixels. */
  readonly rowHeight: number;
  /** Seconds before a screen that interrupts play takes input, so that a last blow picks nothing. */
  readonly choiceDelay: number;
  /** Seconds between a death and its screen. */
  readonly deathDelay: number;
  readonly sprites: {
    readonly logo: string;
    readonly cursor: string;
    /** On each corner of a panel. */
    readonly corner: string;
    /** Under a heading, and tinted like it. */
    readonly flourish: string;
    readonly coin: string;
  };
  readonly sounds: {
    readonly move: string;
    readonly choose: string;
    readonly back: string;
    readonly refuse: string;
    readonly buy: string;
  };
  /** How the large map shows each type of room. */
  readonly rooms: {
    readonly [name: string]: {
      readonly color: string;
      readonly sprite?: string;
    };
  };
}

type OwnThemeDocument = ThemeDocument;

declare module 'cryptfall/sdk' {
  interface ThemeDocument extends OwnThemeDocument {}
  interface Kinds {
    theme: ThemeDocument;
  }
}
