kind: boon
id: whetstone
name: Whetstone
text: +1 sword damage
sprite: whetstone
category: offence
rarity: common
most: 3
stats: { damage: { add: 1 } }
---
kind: boon
id: long-blade
name: Long Blade
text: Your sword reaches 25% further
sprite: long-blade
category: offence
rarity: common
most: 2
stats: { reach: { multiply: 1.25 } }
---
kind: boon
id: quick-hands
name: Quick Hands
text: Swing 25% faster
sprite: quick-hands
category: offence
rarity: common
most: 2
stats: { attackRate: { multiply: 1.25 } }
---
kind: boon
id: last-stand
name: Last Stand
text: +3 sword damage at 2 hearts or fewer
sprite: last-stand
category: offence
rarity: common
most: 1
stats: { lastStand: { add: 3 } }
---
kind: boon
id: keen-edge
name: Keen Edge
text: One blow in four does double damage
sprite: keen-edge
category: offence
rarity: rare
most: 2
stats: { critChance: { add: 0.25 } }
---
kind: boon
id: bone-burst
name: Bone Burst
text: Enemies that you cut down burst into 5 shards
sprite: bone-burst
category: offence
rarity: rare
most: 2
stats: { shards: { add: 5 } }
---
kind: boon
id: spirit-blade
name: Spirit Blade
text: At full health, each swing throws a wave
sprite: spirit-blade
category: offence
rarity: epic
most: 1
stats: { swordWave: { add: 2 } }
---
kind: boon
id: stout-heart
name: Stout Heart
text: +1 heart, and it comes full
sprite: stout-heart
category: defence
rarity: common
most: 5
stats: { maxHp: { add: 1 } }
---
kind: boon
id: thorns
name: Crown of Thorns
text: When hurt, deal 4 to all enemies nearby
sprite: thorns
category: defence
rarity: common
most: 2
stats: { thorns: { add: 4 } }
---
kind: boon
id: leech
name: Leech Fang
text: Heal 1 for every 12 kills
sprite: leech
category: defence
rarity: rare
most: 2
stats: { leech: { add: 1 } }
---
kind: boon
id: ward
name: Spirit Ward
text: Blocks the first hit in each sealed room
sprite: ward
category: defence
rarity: epic
most: 1
stats: { wards: { add: 1 } }
---
kind: boon
id: second-wind
name: Second Wind
text: Cheat death once, and rise at full health
sprite: second-wind
category: defence
rarity: epic
most: 1
stats: { revivals: { add: 1 } }
---
kind: boon
id: swift-boots
name: Swift Boots
text: Walk 15% faster
sprite: swift-boots
category: movement
rarity: common
most: 3
stats: { speed: { multiply: 1.15 } }
---
kind: boon
id: feather
name: Raven Feather
text: Your dash comes back 35% sooner
sprite: feather
category: movement
rarity: common
most: 2
stats: { dashCooldown: { multiply: 0.65 } }
---
kind: boon
id: shadow-step
name: Shadow Step
text: +1 dash in a row
sprite: shadow-step
category: movement
rarity: rare
most: 2
stats: { dashes: { add: 1 } }
---
kind: boon
id: ember-trail
name: Ember Trail
text: Dashing through enemies burns them for 3
sprite: ember-trail
category: movement
rarity: rare
most: 2
stats: { dashDamage: { add: 3 } }
---
kind: boon
id: clover
name: Grave Clover
text: Twice the hearts from rooms, and rarer boons
sprite: clover
category: luck
rarity: common
most: 2
stats: { luck: { add: 1 } }
---
kind: boon
id: lodestone
name: Lodestone
text: Gold flies to you, and shops charge 25% less
sprite: lodestone
category: luck
rarity: common
most: 1
stats: { magnet: { add: 120 }, discount: { add: 0.25 } }
---
kind: boon
id: midas
name: Gilded Skull
text: Enemies drop 1 more gold
sprite: midas
category: luck
rarity: rare
most: 2
stats: { bounty: { add: 1 } }
