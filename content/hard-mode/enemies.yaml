# `multiply` and `add` work on whatever value is there, so they combine with other mods' changes where `set` would
# overrule them. Whatever extends the skeleton or the ghost inherits the change, unless it gives that field itself.
kind: patch
target: enemy/undead:skeleton
add: { hp: 1 }
multiply: { speed: 1.2, tuning.windUpTime: 0.85, tuning.restTime: 0.7 }
---
kind: patch
target: enemy/undead:ghost
multiply: { tuning.cooldown: 0.75 }
---
kind: patch
target: shot/undead:bolt
multiply: { speed: 1.15 }
---
# He charges from the start, rages sooner and slams wider. His warnings last as long as ever.
kind: patch
target: enemy/bone-king:king
multiply: { hp: 1.3, tuning.slam.width: 1.2 }
set: { tuning.rage.below: 0.7 }
append: { tuning.moves: [charge] }
---
kind: patch
target: enemy/cistern:crab
multiply: { speed: 1.2 }
---
kind: patch
target: enemy/cistern:jelly
add: { tuning.shots: 2 }
