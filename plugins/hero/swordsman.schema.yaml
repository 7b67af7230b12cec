title: SwordsmanTuning
description: How the sword handles. The numbers that boons can change are the hero's `stats`.
type: object
required: [swingTime, cutTime, spread, swingPace]
properties:
  swingTime: { type: number, exclusiveMinimum: 0, description: Seconds from one swing to the next at an `attackRate` of 1. }
  cutTime: { type: number, exclusiveMinimum: 0, description: Seconds at the start of a swing during which it cuts. }
  spread: { type: number, minimum: 0, maximum: 360, description: Degrees that a swing covers. }
  swingPace: { type: number, minimum: 0, description: Multiplies walking speed during a swing. }
  swingEffect: { type: string, ref: effect }
  dashEffect: { type: string, ref: effect }
  glanceEffect: { type: string, ref: effect, description: When a blow meets a guard. }
