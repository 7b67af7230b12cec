kind: boon-rules
id: standard
choices: 3
rarities:
  common: { weight: 60, color: "#ddd3b8" }
  rare: { weight: 30, luck: 20, color: "#6fd6e8" }
  epic: { weight: 10, luck: 15, color: "#ffb545" }
critical: 2
lastStandHp: 2
thornsRadius: 40
emberRadius: 8
leechKills: 12
shardDamage: 2
waveShare: 1
secondWindTime: 2
wardTime: 1
---
kind: reward
id: third-room
for: combat
every: 3
boon: true
---
kind: reward
id: boss
for: boss
boon: true
---
kind: reward
id: chest
for: chest
boon: true
