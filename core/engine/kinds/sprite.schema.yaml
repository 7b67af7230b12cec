title: SpriteDocument
description: A picture with named animations, as rows of palette characters or a PNG sheet. It faces east.
type: object
required: [width, height]
properties:
  width: { type: integer, minimum: 1, maximum: 512, description: Of one frame in pixels. }
  height: { type: integer, minimum: 1, maximum: 512, description: Of one frame in pixels. }
  palette:
    type: object
    default: {}
    additionalProperties: { type: string, format: color }
    description: A colour for each character. `.` is clear.
  rows:
    type: string
    format: rows
    description: The frames, side by side with a space between them. A blank line starts another band of frames.
  image:
    type: string
    format: file
    description: A PNG of frames, left to right and then down, instead of `rows`.
  animations:
    type: object
    default: {}
    description: >-
      By name. An actor plays the one named after its AI's state, or else `walk` or `idle`. While it faces
      north it prefers the same name with `-north` added.
    additionalProperties:
      type: object
      required: [frames]
      properties:
        frames:
          type: array
          minItems: 1
          items: { type: integer, minimum: 0 }
          description: Counted from 0.
        fps: { type: number, exclusiveMinimum: 0, default: 8, description: Frames a second. }
        loop: { type: boolean, default: true, description: Otherwise it stays on its last frame. }
  anchor:
    type: object
    description: >-
      The point of a frame, from its top left, that is put on the thing's position. Unless given, it is the
      feet for actors, props and decor, and the middle for shots and effects.
    required: [x, y]
    properties:
      x: { type: integer, minimum: -512, maximum: 512 }
      y: { type: integer, minimum: -512, maximum: 512 }
  shadow:
    type: integer
    minimum: 0
    maximum: 128
    description: The width of its shadow in pixels, or 0 for none. Unless given, it suits the sprite's width.
  hover: { type: integer, minimum: 0, maximum: 64, default: 0, description: Pixels that it floats above its shadow. }
  turns: { type: boolean, default: false, description: "As a shot or in an effect, it is turned to point along its angle." }
  light:
    type: object
    description: The light that it casts on the floor and walls.
    required: [color]
    properties:
      color: { type: string, format: color }
      radius: { type: number, minimum: 1, maximum: 320, default: 24, description: Pixels. }
      flicker: { type: number, minimum: 0, maximum: 1, default: 0, description: "0 is steady, 1 a guttering flame." }
      glow: { type: number, minimum: 0, maximum: 1, default: 0.3, description: The strength of the halo round it. }
  trail: { type: string, ref: effect, description: "An effect whose particles it sheds ten times a second, such as embers." }
