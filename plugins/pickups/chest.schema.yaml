title: ChestDocument
description: A chest. Each chest marker gets one of these, and so does a treasure room without a marker.
type: object
required: [sprite]
properties:
  sprite: { type: string, ref: sprite, description: It plays `open` once opened. }
  weight: { type: number, minimum: 0, default: 1, description: How often it is the one. }
  reach: { type: number, minimum: 1, maximum: 64, default: 14, description: Pixels from which it can be opened. }
  rewards:
    type: array
    default: []
    items: { type: string, ref: reward }
    description: What it may hold. Unless given, any reward for `chest`.
  effect: { type: string, ref: effect, description: As it opens. }
