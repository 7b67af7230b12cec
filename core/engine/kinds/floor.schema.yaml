title: FloorDocument
description: How floors are made, from one depth on.
type: object
required: [generator, tileset, rooms]
properties:
  from: { type: integer, minimum: 1, default: 1, description: The first floor that it rules. The deepest one reached wins. }
  to: { type: integer, minimum: 1, notBelow: from, description: The last floor that it rules. }
  priority: { type: integer, default: 0, description: Settles a tie between documents with the same `from`. }
  name: { type: string, default: "", description: Shown on arrival. }
  generator: { type: string, ref: generators, description: The algorithm that makes the level. }
  options: { type: object, default: {}, schemaOf: generator, description: Options for that generator. }
  tileset:
    description: How it is drawn. A list gives one to each floor in turn, and then starts again.
    anyOf:
      - { type: string, ref: tileset }
      - { type: array, minItems: 1, items: { type: string, ref: tileset } }
  rooms:
    type: object
    description: The range of rooms, before growth. Corridors do not count.
    required: [least, most]
    properties:
      least: { type: integer, minimum: 1 }
      most: { type: integer, minimum: 1, notBelow: least }
  enemyCount: { type: number, minimum: 0, maximum: 100, default: 1, description: Multiplies the size of waves. }
  enemyHp: { type: number, exclusiveMinimum: 0, default: 1, description: Multiplies enemies' hit points. }
  enemySpeed: { type: number, exclusiveMinimum: 0, default: 1, description: Multiplies enemies' walking speed. }
  growth:
    type: object
    default: {}
    description: What is added for each floor below floor 1.
    properties:
      rooms: { type: integer, minimum: 0, default: 0 }
      enemyCount: { type: number, minimum: 0, default: 0 }
      enemyHp: { type: number, minimum: 0, default: 0 }
      enemySpeed: { type: number, minimum: 0, default: 0 }
