// Made from the schema files in this folder. Edit those instead.

/** Chambers of one size on a grid. */
export interface ChambersOptions {
  /** Tiles of floor. */
  readonly chamberWidth: number;
  /** Tiles of floor. */
  readonly chamberHeight: number;
}
