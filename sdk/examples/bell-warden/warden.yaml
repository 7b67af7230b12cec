kind: enemy
id: warden
name: THE BELL WARDEN
hp: 30
speed: 42
damage: 2
radius: 9
knockback: 0
ai: bell
tuning: { shot: peal, mourner: undead:ghost }
sprite: warden
hurtEffect: clang
deathEffect: shatter
---
kind: shot
id: peal
speed: 52
lifetime: 3
sprite: peal
---
# It joins the Bone King in the pool that each floor draws its boss from.
kind: encounter
id: belfry
grade: boss
waves:
  - enemies: [{ enemy: warden }]
