title: BoonDocument
description: >-
  A power that lasts for the run. `stats` needs no code. For anything else, tap a hook and ask
  `run.stat('my-mod:my-boon')`, which is how many of it the hero holds.
type: object
required: [name, text]
properties:
  name: { type: string }
  text: { type: string, aliases: [description], description: "What it does, in a line." }
  sprite: { type: string, ref: sprite, description: "Its icon, about 9 pixels square." }
  rarity: { enum: [common, rare, epic], default: common, description: How often it is offered and what it costs. }
  category:
    enum: [offence, defence, movement, luck]
    default: offence
    description: A choice spreads over as many categories as it can.
  most: { type: integer, minimum: 0, default: 1, description: How many of it the hero may hold. Zero withdraws it. }
  heal: { type: number, minimum: 0, default: 0, description: Hit points restored on taking it. }
  stats:
    type: object
    default: {}
    description: Boosts, by the name of the hero's stat. A stat that the hero lacks starts at zero.
    propertyNames:
      examples:
        [maxHp, speed, damage, reach, attackRate, knockback, dashes, dashSpeed, dashTime, dashCooldown, critChance,
         lastStand, shards, swordWave, dashDamage, thorns, wards, revivals, leech, luck, magnet, bounty, discount]
    additionalProperties:
      type: object
      minProperties: 1
      properties:
        add: { type: number }
        multiply: { type: number, minimum: 0 }
