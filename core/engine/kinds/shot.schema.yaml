title: ShotDocument
description: A projectile.
type: object
required: [speed, sprite]
properties:
  speed: { type: number, minimum: 0, maximum: 400, description: Pixels a second. }
  lifetime: { type: number, exclusiveMinimum: 0, maximum: 60, default: 2, description: Seconds. }
  radius: { type: number, minimum: 0, maximum: 32, default: 2, description: Pixels. }
  sprite: { type: string, ref: sprite }
  fireEffect: { type: string, ref: effect }
  endEffect: { type: string, ref: effect }
