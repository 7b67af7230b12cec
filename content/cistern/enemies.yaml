# No code: each of these gives new numbers and a new look to an AI that is already there.

# Slow and hard to shift, with a long reach.
kind: enemy
id: drowned
extends: undead:skeleton
name: Drowned One
hp: 9
speed: 30
gold: 3
knockback: 0.5
sprite: drowned
hurtEffect: splash
tuning: { attackRange: 28, lungeLength: 26, windUpTime: 0.5, restTime: 0.8 }
---
# One blow kills it, but it comes in numbers and springs from beyond the sword's reach.
kind: enemy
id: crab
extends: undead:skeleton
name: Cave Crab
hp: 3
speed: 55
gold: 1
sprite: crab
deathEffect: shell-burst
tuning: { noticeRange: 140, attackRange: 34, lungeLength: 36, lungeTime: 0.2, windUpTime: 0.45, hitRadius: 4 }
---
# A fan of slow bubbles, with gaps to walk through.
kind: enemy
id: jelly
extends: undead:ghost
name: Lantern Jelly
speed: 18
sprite: jelly
deathEffect: jelly-burst
tuning: { shot: bubble, shots: 3, fan: 35, cooldown: 2, retreatSpeed: 20 }
---
kind: shot
id: bubble
extends: undead:bolt
speed: 42
lifetime: 3
sprite: bubble
endEffect: pop
---
# He charges from the start, and his anchor reaches further than the cleaver.
kind: enemy
id: drowned-king
extends: bone-king:king
name: THE DROWNED KING
sprite: drowned-king
tuning:
  weapon: anchor
  moves: [slam, charge, sweep]
  slam: { length: 60, endEffect: splash }
  charge: { endEffect: breaker }
  rage: { tint: "#9ad8ff", aura: dripping }
  death: { banner: DROWNED KING DEFEATED }
