title: HostelThemeDocument
description: What a hostel is built of and furnished with. Textures and flats have their Doom names.
type: object
required: [rooms, doors, windows, grounds, monsters, boss]
properties:
  weight:
    type: number
    minimum: 0
    default: 1
    description: Its chance when the seed chooses the theme. With 0 it must be asked for.
  rooms:
    type: object
    required: [street, lawn, garden, lobby, hall, main-hall, corridor, bedroom, dormitory, washroom, canteen]
    description: By purpose. Each room takes one name from each list.
    additionalProperties:
      type: object
      required: [tileset, floor, wall, light]
      properties:
        tileset: { type: string, ref: tileset, description: How it looks in Cryptfall. }
        floor: { type: array, minItems: 1, items: { type: string } }
        ceiling: { type: array, minItems: 1, items: { type: string }, description: A lawn needs none. }
        wall: { type: array, minItems: 1, items: { type: string }, description: For a lawn it is the house front. }
        light: { type: array, minItems: 1, items: { type: integer, minimum: 0, maximum: 255 } }
        runner:
          type: object
          description: A carpet or path down the middle.
          required: [flat, look]
          properties:
            flat: { type: string }
            look: { type: string, description: A name in the tileset's `decor`. }
            width: { enum: [2, 4], default: 2, description: In tiles. }
        furniture:
          type: array
          default: []
          maxItems: 64
          description: Placed in this order. A piece that finds no space is left out.
          items:
            type: object
            required: [piece]
            properties:
              piece:
                description: Of a list, each room takes one.
                anyOf:
                  - { type: string, ref: furniture }
                  - { type: array, minItems: 1, items: { type: string, ref: furniture } }
              place:
                enum: [wall, corner, middle, aisle, rows, anywhere]
                default: wall
                description: "`aisle` goes down the middle of the room, and `rows` over all of it, evenly spaced."
              count: { type: integer, minimum: 0, maximum: 64, default: 1, description: Not for `aisle` or `rows`. }
              per: { type: integer, minimum: 4, description: One for this many tiles of floor instead of `count`. }
              gap: { type: integer, minimum: 0, maximum: 32, default: 3, description: Tiles between pieces in `aisle` and `rows`. }
              chance: { type: number, minimum: 0, maximum: 1, default: 1, description: That a room has any. }
  doors:
    type: object
    required: [narrow, wide, frame, sill]
    properties:
      narrow: { type: string, description: The face of a door 64 units wide. }
      wide: { type: string, description: The face of a wider door or a solid gate. }
      frame: { type: string, description: The wall texture of its sides. }
      sill: { type: string, description: The flat of its threshold. }
  windows:
    type: object
    properties:
      frame: { type: string, description: The wall texture of its sides and mullion. }
      sill: { type: string, description: A flat. }
      pane: { type: string, description: Hangs in every window. It must have one patch. }
      above: { type: string, description: On the house front over a window. It makes an upper storey. }
  grounds:
    type: object
    required: [hedge, railings]
    properties:
      hedge: { type: string }
      railings: { type: string, description: It must have one patch. }
  monsters:
    type: array
    minItems: 1
    description: Doom's numbers for those that haunt it. None may be over 62 units wide.
    items:
      type: object
      required: [type]
      properties:
        type: { type: integer, minimum: 1, maximum: 32767 }
        weight: { type: number, exclusiveMinimum: 0, default: 1 }
        from: { type: integer, minimum: 1, default: 1, description: The first floor that it is on. }
        supply: { type: integer, minimum: 1, maximum: 32767, description: A thing left nearby to make up for it. }
  boss: { type: integer, minimum: 1, maximum: 32767, description: The monster in the main hall. }
  prizes:
    type: object
    default: {}
    description: "By a room's tag, the things of which one lies in its middle."
    additionalProperties: { type: array, minItems: 1, items: { type: integer, minimum: 1, maximum: 32767 } }
