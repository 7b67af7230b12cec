title: LeaperTuning
description: Creeps close, crouches, and leaps. Distances are pixels, times seconds.
type: object
properties:
  range: { type: number, minimum: 1, default: 36, description: How far it leaps. }
  crouchTime: { type: number, minimum: 0, default: 0.6, description: The hero's time to step aside. }
  leapTime: { type: number, exclusiveMinimum: 0, default: 0.3 }
  restTime: { type: number, minimum: 0, default: 0.9 }
