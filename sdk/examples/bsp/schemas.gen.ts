// Made from the schema files in this folder. Edit those instead.

/** Sizes are tiles. */
export interface BspOptions {
  /** Of a room's floor. */
  readonly leastSide: number;
  /** The map's area for each room. */
  readonly tilesARoom: number;
}
