kind: enemy
id: watcher
name: THE WATCHER
hp: 30
speed: 24
damage: 2
radius: 8
knockback: 0
ai: watcher
tuning: { stareTime: 0.8 }
sprite: watcher
hurtEffect: scorch
deathEffect: burst
---
kind: shot
id: tear
speed: 60
lifetime: 3
sprite: tear
---
# The Watcher takes the Bone King's place. To share the throne instead, write an encounter with `grade: boss`.
kind: patch
target: floor/crypt:crypt
set: { boss: watcher }
