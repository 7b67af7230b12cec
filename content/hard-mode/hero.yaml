kind: patch
target: hero/hero:knight
add: { stats.maxHp: -1 }
---
kind: patch
target: reward/pickups:room-heal
multiply: { chance: 0.5 }
---
kind: patch
target: reward/pickups:room-gold
multiply: { gold: 2 }
---
# `remove` takes a field away, or items out of a list. The boss leaves no great heart.
kind: patch
target: reward/pickups:boss
remove: [pickup]
add: { gold: 15 }
---
kind: patch
target: ware/shop:small-heal
multiply: { price: 1.5 }
---
kind: patch
target: ware/shop:big-heal
multiply: { price: 1.5 }
