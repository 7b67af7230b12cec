title: EffectDocument
description: Particles, sound, shake and flash that play together. They never change a run.
type: object
properties:
  shake: { type: number, minimum: 0, maximum: 20, default: 0, description: Pixels. }
