title: RewardDocument
description: What a cleared room or a chest gives. A room gives every reward for its type; a chest gives one.
type: object
required: [for]
properties:
  for:
    enum: [combat, boss, treasure, corridor, chest]
    description: The type of room whose clearing earns it, or `chest`.
  chance:
    type: number
    minimum: 0
    maximum: 1
    default: 1
    description: For a room, how likely it is. Each point of the hero's `luck` stat adds as much again.
  every: { type: integer, minimum: 1, default: 1, description: "For a room, 3 means every third one of the run." }
  weight: { type: number, minimum: 0, default: 1, description: "For a chest, how often it is the one." }
  gold: { type: integer, minimum: 0, default: 0, description: Gold that it drops. }
  pickup: { type: string, ref: pickup, description: A pickup that it drops. }
  effect: { type: string, ref: effect, description: As it appears. }
