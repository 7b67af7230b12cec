title: HeroDocument
description: The player's character, and the timings of play that go with it.
type: object
required: [stats, ai, sprite]
properties:
  priority: { type: integer, default: 0, description: The hero with the highest is played. }
  stats:
    type: object
    description: Numbers that boons and upgrades can boost. Plugins may add their own.
    required: [maxHp, speed, damage, reach]
    properties:
      maxHp: { type: number, minimum: 1, maximum: 1000 }
      speed: { type: number, minimum: 1, maximum: 1000, description: Pixels a second. }
      damage: { type: number, exclusiveMinimum: 0 }
      reach: { type: number, minimum: 1, description: How far the attack reaches in pixels. }
    additionalProperties: { type: number }
  radius: { type: number, minimum: 1, maximum: 32, default: 3, description: The size of the body for hits in pixels. }
  ai: { type: string, ref: heroAis, description: What turns input into moves. }
  tuning: { type: object, default: {}, schemaOf: ai, description: The numbers that its AI reads. }
  sprite: { type: string, ref: sprite }
  hurtEffect: { type: string, ref: effect }
  deathEffect: { type: string, ref: effect }
  mercyTime: { type: number, minimum: 0, default: 1, description: Seconds invulnerable after a hit. }
  arrivalTime: { type: number, minimum: 0, default: 0.5, description: Seconds invulnerable after passing a door. }
  fadeTime: { type: number, minimum: 0, maximum: 5, default: 0.3, description: Seconds of each half of a door's fade. }
  hitPause:
    type: object
    default: {}
    description: Frames that the game holds still for.
    properties:
      hit: { type: integer, minimum: 0, maximum: 60, default: 3 }
      kill: { type: integer, minimum: 0, maximum: 60, default: 5 }
      hurt: { type: integer, minimum: 0, maximum: 60, default: 4 }
      death: { type: integer, minimum: 0, maximum: 60, default: 8 }
