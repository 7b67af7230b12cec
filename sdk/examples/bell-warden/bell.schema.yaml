title: BellTuning
description: Tolls rings of shots, then hunts the hero and drops. Distances are pixels, times seconds.
type: object
required: [shot, mourner]
properties:
  tolls: { type: integer, minimum: 1, default: 2, description: Rings before each hunt. One more once enraged. }
  tollTime: { type: number, exclusiveMinimum: 0, default: 1.1, description: The swing before each ring. }
  shot: { type: string, ref: shot }
  ring: { type: integer, minimum: 4, maximum: 64, default: 16, description: Shots in a whole ring. }
  gap: { type: integer, minimum: 0, default: 3, description: How many of them are left out near the hero. }
  huntTime: { type: number, minimum: 0, default: 2.5, description: It drops after this long even if it has not caught up. }
  riseTime: { type: number, minimum: 0, default: 0.8, description: The warning before the drop. }
  dropRadius: { type: number, minimum: 1, default: 24 }
  crackedTime: { type: number, minimum: 0, default: 1.6, description: Only now can it be hurt. }
  enrageBelow: { type: number, minimum: 0, maximum: 1, default: 0.5, description: A share of its hit points. }
  mourner: { type: string, ref: enemy, description: What it calls up as it is enraged. }
  mourners: { type: integer, minimum: 0, maximum: 16, default: 2 }
  dyingTime: { type: number, exclusiveMinimum: 0, default: 1.5 }
