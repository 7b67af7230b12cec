title: HaunterTuning
description: Keeps its distance and shoots. Distances are pixels, times seconds.
type: object
required: [shot]
properties:
  keepAway: { type: number, minimum: 0, default: 60, description: It drifts closer until this near. }
  retreatRange: { type: number, minimum: 0, default: 40, description: It backs off when the hero is nearer than this. }
  retreatSpeed: { type: number, minimum: 0, default: 35, description: Pixels a second on floor 1. }
  range: { type: number, minimum: 0, default: 120, description: It takes aim within this. }
  aimTime: { type: number, minimum: 0, default: 0.6 }
  cooldown: { type: number, minimum: 0, default: 1.2, description: From a shot until it can aim again. }
  shot: { type: string, ref: shot }
  shots: { type: integer, minimum: 1, maximum: 64, default: 1, description: How many it fires at once. }
  fan: { type: number, minimum: 0, maximum: 360, default: 20, description: Degrees between them. }
  aimEffect: { type: string, ref: effect }
