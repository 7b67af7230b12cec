title: DoomThemeDocument
description: The textures, light and things that a level is given when it is drawn from its tiles as a Doom map.
type: object
required: [rooms, corridor, door, frame, torch]
properties:
  rooms:
    type: array
    minItems: 1
    description: A room takes one of the styles that name its type or, if none does, one of those that name no type.
    items:
      type: object
      required: [wall, floor, ceiling]
      properties:
        for:
          type: array
          default: []
          items: { enum: [start, combat, treasure, shop, boss, exit, corridor] }
        wall: { type: string, description: A wall texture. }
        floor: { type: string, description: A flat. }
        ceiling: { type: string, description: A flat. }
        nave: { type: string, description: The flat of the sunken middle of the room. Unless given it is `floor`. }
        height: { type: integer, minimum: 160, maximum: 1024, default: 160, description: From floor to ceiling at the walls. }
        light: { type: integer, minimum: 0, maximum: 255, default: 160, description: At the walls. The middle is brighter. }
        sky: { type: number, minimum: 0, maximum: 1, default: 0.3, description: The chance that the middle is open to the sky. }
  corridor:
    type: object
    required: [wall, floor, ceiling]
    description: The passages between rooms.
    properties:
      wall: { type: string }
      floor: { type: string }
      ceiling: { type: string }
      light: { type: integer, minimum: 0, maximum: 255, default: 144 }
  door: { type: string, description: "The face of a door: a wall texture, 128 units tall." }
  frame: { type: string, description: "The wall texture of door frames, steps and the sides of a raised ceiling." }
  torch: { type: integer, minimum: 1, maximum: 32767, description: The thing that burns in each niche. }
  decor:
    type: object
    default: {}
    description: By the `look` of a decor marker. One that is not listed is left out, or stays a wall.
    additionalProperties:
      type: object
      properties:
        top: { type: string, description: "A flat. On a wall tile it tops a block, and on the floor it is a mat." }
        side: { type: string, description: The wall texture of the block. Unless given it is `frame`. }
        height: { type: integer, minimum: 32, maximum: 96, default: 32, description: Of the block. }
        thing: { type: integer, minimum: 1, maximum: 32767, description: A thing that stands on the tile. }
  supplies:
    type: object
    default: {}
    description: Weapons and ammunition, which Cryptfall has none of, as types of things.
    properties:
      start: { type: array, default: [], items: { type: integer, minimum: 1, maximum: 32767 }, description: Beside the player. }
      fight: { type: array, default: [], items: { type: integer, minimum: 1, maximum: 32767 }, description: For every two enemies in a room. }
      boss: { type: array, default: [], items: { type: integer, minimum: 1, maximum: 32767 }, description: In the boss room. }
      chest: { type: array, default: [], items: { type: integer, minimum: 1, maximum: 32767 }, description: In place of a chest. }
