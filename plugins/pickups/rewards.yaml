kind: reward
id: room-gold
for: combat
gold: 5
effect: reward
---
kind: reward
id: room-heal
for: combat
chance: 0.25
pickup: small-heal
---
kind: reward
id: boss
for: boss
gold: 25
pickup: big-heal
effect: reward
---
kind: reward
id: chest-gold
for: chest
gold: 20
