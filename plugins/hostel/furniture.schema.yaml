title: FurnitureDocument
description: >-
  A piece of a hostel's furniture. Doom has no bed or desk, so there it is built of blocks and things,
  measured in map units from the corner at its back. A tile is 32 units.
type: object
properties:
  width: { type: integer, minimum: 1, maximum: 16, default: 1, description: In tiles along its back. }
  depth: { type: integer, minimum: 1, maximum: 16, default: 1, description: In tiles from back to front. }
  solid: { type: boolean, default: true, description: Otherwise it may lie where people walk. }
  tall: { type: boolean, default: false, description: It is kept from in front of windows and doors. }
  look:
    type: string
    description: >-
      A name in the tileset's `decor`, put on its south-west tile. The other tiles of a solid piece get the
      look `footprint`, and those of any other piece get this look too.
  turns:
    type: boolean
    default: false
    description: "The side that its back is on is added to its look, as in `bed-north`."
  blocks:
    type: array
    default: []
    maxItems: 32
    description: Sectors, side by side or one inside another. What a block leaves out comes from around it.
    items:
      type: object
      required: [box]
      properties:
        box:
          type: array
          minItems: 4
          maxItems: 4
          items: { type: integer, minimum: 0, maximum: 512 }
          description: "x, y, width and depth."
        top: { type: integer, minimum: -24, maximum: 256, description: Its height above the floor. }
        flat: { type: string, description: What covers its top. }
        side: { type: string, description: The wall texture of its sides. }
        drop: { type: integer, minimum: -64, maximum: 32, description: How far it hangs below the ceiling. }
        ceiling: { type: string, description: The flat above it. }
        rim: { type: string, description: The wall texture on the sides of what hangs. }
        glow: { type: integer, minimum: -255, maximum: 255, description: Added to the room's light. }
  things:
    type: array
    default: []
    maxItems: 32
    items:
      type: object
      required: [type, x, y]
      properties:
        type: { type: integer, minimum: 1, maximum: 32767, description: Doom's number for it. }
        x: { type: integer, minimum: 0, maximum: 512 }
        y: { type: integer, minimum: 0, maximum: 512 }
