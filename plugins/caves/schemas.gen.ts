// Made from the schema files in this folder. Edit those instead.

/** Cellular caves, split into chambers at their narrows. */
export interface CavesOptions {
  /** In tiles. */
  readonly width: number;
  /** In tiles. */
  readonly height: number;
  /** The share of tiles that start as rock. More makes tighter caves. */
  readonly rock: number;
  /** The chance that two neighbouring chambers get a tunnel that they could do without. */
  readonly loops: number;
}
