title: BspOptions
description: Sizes are tiles.
type: object
properties:
  leastSide: { type: integer, minimum: 8, maximum: 30, default: 10, description: Of a room's floor. }
  tilesARoom: { type: integer, minimum: 200, maximum: 4000, default: 620, description: The map's area for each room. }
