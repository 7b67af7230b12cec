title: EnemyDocument
description: An enemy or a boss.
type: object
required: [hp, ai, sprite]
properties:
  name: { type: string, default: "", description: Shown on the boss bar and in reports. }
  hp: { type: number, exclusiveMinimum: 0, maximum: 1000000, aliases: [health, hitpoints, life], description: Hit points on floor 1. }
  speed: { type: number, minimum: 0, maximum: 1000, default: 40, description: Walking speed in pixels a second. }
  damage: { type: number, minimum: 0, default: 1, description: What its blows and shots take from the hero. }
  gold: { type: integer, minimum: 0, default: 0, description: What it drops. }
  radius: { type: number, minimum: 1, maximum: 32, default: 4, description: The size of its body for hits in pixels. }
  knockback: { type: number, minimum: 0, default: 1, description: Multiplies how far blows push it. }
  ai: { type: string, ref: [enemyAis, bossAis], description: Its behaviour. An AI from `bossAis` makes it a boss. }
  tuning: { type: object, default: {}, schemaOf: ai, description: The numbers that its AI reads. }
  sprite: { type: string, ref: sprite }
  tint: { type: string, format: color, description: Multiplies the sprite's colours. }
  hurtEffect: { type: string, ref: effect }
  deathEffect: { type: string, ref: effect }
