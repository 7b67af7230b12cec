title: RoomDocument
description: A room template that generators may place.
type: object
required: [type, tiles]
properties:
  type:
    enum: [start, combat, treasure, shop, boss, exit, corridor]
    description: What the room is for.
  tiles:
    type: string
    format: rows
    description: >-
      A row a line. W wall, . floor, D door, _ nothing, 0-9 a spawn point of that wave group, P player,
      B boss, C chest, N shopkeeper, > stairs.
  legend:
    type: object
    default: {}
    description: More characters for `tiles`.
    additionalProperties:
      type: object
      properties:
        tile: { enum: [floor, wall], default: floor, description: Whether it can be walked on. }
        look: { type: string, description: A name in the tileset's `decor` to draw here. }
        marker: { type: string, description: A marker of this type for plugins to find. }
  weight: { type: number, minimum: 0, default: 1, description: How often it is picked among rooms of its type. }
  rotate: { type: boolean, default: true, description: Whether it may be turned and mirrored. }
  tileset: { type: string, ref: tileset, description: Drawn with this tileset instead of the floor's. }
  floors:
    type: array
    minItems: 1
    items: { type: string, ref: floor }
    description: Keeps it to the floors of these documents, where such rooms replace the others of their type.
