title: SpriteDocument
description: A picture with named animations, as rows of palette characters or a PNG sheet.
type: object
required: [width, height]
properties:
  width: { type: integer, minimum: 1, maximum: 512, description: Of one frame in pixels. }
  height: { type: integer, minimum: 1, maximum: 512 }
  palette:
    type: object
    default: {}
    additionalProperties: { type: string, format: color }
    description: A colour for each character. `.` is clear.
  rows: { type: string, format: rows, description: "The frames, side by side with a space between them." }
  image:
    {
      type: string,
      format: file,
      description: "A PNG of frames, left to right and then down, instead of `rows`.",
    }
  animations:
    type: object
    default: {}
    description: By name. An actor plays the one named after its AI's state, or else `walk` or `idle`.
    additionalProperties:
      type: object
      required: [frames]
      properties:
        frames: { type: array, minItems: 1, items: { type: integer, minimum: 0 } }
        fps: { type: number, exclusiveMinimum: 0, default: 8 }
        loop: { type: boolean, default: true }
