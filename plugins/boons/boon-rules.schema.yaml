title: BoonRulesDocument
description: How boons are offered, and the numbers behind the bundled powers. `boons:standard` is the one in force.
type: object
required: [choices, rarities, critical, lastStandHp, thornsRadius, emberRadius, leechKills, shardDamage, waveShare, secondWindTime, wardTime]
properties:
  choices: { type: integer, minimum: 1, maximum: 5, description: How many boons a choice shows. }
  rarities:
    type: object
    required: [common, rare, epic]
    description: Each point of the hero's `luck` stat adds `luck` to a rarity's `weight`.
    properties:
      common: &rarity
        type: object
        required: [weight, color]
        properties:
          weight: { type: number, minimum: 0 }
          luck: { type: number, minimum: 0, default: 0 }
          color: { type: string, format: color }
      rare: *rarity
      epic: *rarity
  critical: { type: number, minimum: 1, description: What a critical hit multiplies damage by. }
  lastStandHp: { type: number, minimum: 0, description: "`lastStand` counts at this many hit points or fewer." }
  thornsRadius: { type: number, minimum: 0, description: Pixels that `thorns` reaches. }
  emberRadius: { type: number, minimum: 0, description: Pixels that `dashDamage` reaches from the dashing hero. }
  leechKills: { type: integer, minimum: 1, description: Kills between heals from `leech`. }
  shardDamage: { type: number, minimum: 0, description: What each of the `shards` does. }
  waveShare: { type: number, minimum: 0, maximum: 1, description: The share of full health that `swordWave` needs. }
  secondWindTime: { type: number, minimum: 0, description: Seconds unharmed after a revival. }
  wardTime: { type: number, minimum: 0, description: Seconds unharmed after a ward breaks. }
