title: PickupDocument
description: A thing on the floor that the hero collects by touch. One that only heals waits until they are hurt.
type: object
required: [sprite]
properties:
  sprite: { type: string, ref: sprite }
  heal: { type: number, minimum: 0, default: 0, description: Hit points that it restores. }
  gold: { type: integer, minimum: 0, default: 0, description: Gold that it gives. }
  reach: { type: number, minimum: 1, maximum: 64, default: 7, description: Pixels at which it is touched. }
  pull:
    type: number
    minimum: 0
    default: 0
    description: Pixels from which it flies to the hero. If above zero, the hero's `magnet` stat adds to it.
  pullSpeed: { type: number, minimum: 1, maximum: 600, default: 110, description: Pixels a second. }
  scatter: { type: number, minimum: 0, maximum: 64, default: 0, description: Pixels that it may land from where it drops. }
  mostPieces:
    type: integer
    minimum: 1
    maximum: 100
    default: 12
    description: A bigger drop than this is shared among this many pieces.
  effect: { type: string, ref: effect, description: As it is collected. }
