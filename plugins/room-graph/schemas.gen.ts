// Made from the schema files in this folder. Edit those instead.

/** A tree of room templates on a grid. */
export interface RoomGraphOptions {
  /** How many rooms, corridors aside. Overrides the floor's range. */
  readonly rooms?: number;
  /** The share of floors with a treasure room. */
  readonly treasure: number;
  /** The share of floors with a shop. */
  readonly shop: number;
  /** The chance that a link runs through a corridor template, where one fits. */
  readonly corridors: number;
  /** Tiles between the largest rooms of neighbouring rows and columns. */
  readonly gap: number;
}
