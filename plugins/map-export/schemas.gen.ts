// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** What stands on a type of marker in the png and tiled exports. */
export interface FigureDocument extends Entry {
  /** A marker's type, such as chest. */
  readonly marker: string;
  /** A sprite's full id. If its plugin is not loaded, nothing is drawn. */
  readonly sprite: string;
}

type OwnFigureDocument = FigureDocument;

declare module 'cryptfall/sdk' {
  interface FigureDocument extends OwnFigureDocument {}
  interface Kinds {
    figure: FigureDocument;
  }
}
