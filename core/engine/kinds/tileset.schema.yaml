title: TilesetDocument
description: >-
  How a level's tiles look. `floor`, `face`, `top` and `rock` are textures: sprites of any whole number of
  tiles that repeat, and whose frames are variants.
type: object
required: [floor, face, top]
properties:
  palette:
    type: object
    default: {}
    additionalProperties: { type: string, format: color }
    description: Replaces the colours of these characters in every sprite of the tileset.
  ambient:
    type: string
    format: color
    default: "#808080"
    description: "The light far from any torch. #808080 shows the art as drawn."
  floor: { type: string, ref: sprite }
  face: { type: string, ref: sprite, description: The south side of a wall. Two tiles high makes walls tall where there is room. }
  top: { type: string, ref: sprite, description: A wall from above. }
  rock: { type: string, ref: sprite, description: What fills the screen beyond the walls. }
  rims:
    type: string
    ref: sprite
    description: "Laid on the edges of walls: animations `north`, `east`, `south`, `west`, and corners such as `north-east`."
  shadows:
    type: string
    ref: sprite
    description: Laid on floor beside walls, with the same animations as `rims`.
  doors:
    type: object
    default: {}
    description: >-
      One tile of a door in each wall, with animations `open`, `closed` and `archway`. `before` and `after`
      are the posts, centred on its two ends.
    properties:
      north: { type: string, ref: sprite }
      east: { type: string, ref: sprite }
      south: { type: string, ref: sprite }
      west: { type: string, ref: sprite }
      arrow: { type: string, ref: sprite, description: On an open door. It plays the animation named after the door's side. }
      lock: { type: string, ref: sprite, description: On a locked door. It plays the animation named after the key. }
      crack: { type: string, ref: sprite, description: On the wall that hides a secret door. }
  stairs: { type: string, ref: sprite, description: With animations `open` and `closed`. }
  key: { type: string, ref: sprite, description: A key that lies on the floor. It plays the animation named after the key. }
  decor:
    type: object
    default: {}
    description: The looks that rooms and `scatter` can name.
    additionalProperties:
      type: object
      required: [sprite]
      properties:
        sprite: { type: string, ref: sprite, description: "It plays `idle`; without that, its frames are variants." }
        place:
          enum: [flat, standing, wall, texture, patch]
          default: flat
          description: >-
            `flat` lies on the floor, `standing` hides what is behind it, and `wall` hangs on a wall. A `texture`
            repeats. A `patch` is three tiles by three, stretched over neighbours with the same look.
        large: { type: string, ref: sprite, description: Stands in for a square of four tiles with this look. }
  torches:
    type: object
    description: Hung along walls wherever a room's own decor gives no light.
    required: [look]
    properties:
      look: { type: string, description: A name in `decor`. }
      every: { type: integer, minimum: 2, default: 7, description: Roughly how many tiles apart. }
  scatter:
    type: array
    default: []
    maxItems: 64
    description: Decor strewn by chance. The first that comes up on a tile wins.
    items:
      type: object
      required: [look, chance]
      properties:
        look: { type: string, description: A name in `decor`. }
        chance: { type: number, minimum: 0, maximum: 1, description: For each tile. }
        where:
          enum: [floor, edge, corner, face]
          default: floor
          description: "Any floor, floor by a wall, floor by two, or a tall wall's face."
  ambience:
    type: object
    default: {}
    properties:
      effect: { type: string, ref: effect, description: "Its particles appear here and there, such as dust in the air." }
      sounds:
        type: array
        default: []
        items: { type: string, ref: sound }
        description: One of them plays every few seconds.
  effects:
    type: object
    default: {}
    properties:
      seal: { type: string, ref: effect, description: At each door as it shuts. }
      open: { type: string, ref: effect, description: At each door as it opens. }
      unlock: { type: string, ref: effect, description: At a lock or a secret door as it gives way. }
      key: { type: string, ref: effect, description: When a key is taken. }
      pass: { type: string, ref: effect, description: When the hero steps through a door. }
      stairs: { type: string, ref: effect, description: When the hero takes the stairs. }
