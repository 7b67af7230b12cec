title: PacingDocument
description: How the enemies of a wave arrive. Times are seconds, and distances pixels.
type: object
required: [warning, fadeIn, grace, gap, awayFromHero, neverWithin, mostAtOnce, circle]
properties:
  warning: { type: number, minimum: 0, maximum: 10, description: How long the warning circle shows. }
  fadeIn: { type: number, minimum: 0, maximum: 10, description: How long the enemy then takes to appear. }
  grace: { type: number, minimum: 0, maximum: 10, description: How long it then stands idle. }
  gap:
    type: object
    description: The range of time between one spawn and the next.
    required: [least, most]
    properties:
      least: { type: number, minimum: 0, maximum: 10 }
      most: { type: number, minimum: 0, maximum: 10, notBelow: least }
  awayFromHero: { type: number, minimum: 0, description: Spawn points nearer the hero than this are passed over. }
  neverWithin: { type: number, minimum: 0, description: A hero this near a warning circle as it ends moves the spawn aside. }
  mostAtOnce:
    type: integer
    minimum: 1
    maximum: 1000
    description: Further enemies wait while the room holds this many.
    reason: With none let in, no fight could end.
  circle:
    type: object
    description: The warning circle.
    required: [radius, fill, outline]
    properties:
      radius: { type: number, minimum: 1, maximum: 64 }
      fill: { type: string, format: color }
      outline: { type: string, format: color }
  warnEffect: { type: string, ref: effect, description: As a circle appears. }
  spawnEffect: { type: string, ref: effect, description: As an enemy starts to fade in. }
