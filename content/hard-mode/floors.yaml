# Floors that extend the crypt's, such as the cistern's, inherit this.
kind: patch
target: floor/crypt:crypt
multiply: { enemyCount: 1.25 }
set: { encounters.overlap.from: 1, encounters.guards.treasure: 1 }
append: { encounters.harderFrom: [3] }
---
# A number in a path picks an item of a list, counted from 0.
kind: patch
target: encounter/crypt:easy
append:
  waves.0.enemies: [{ enemy: undead:ghost }]
