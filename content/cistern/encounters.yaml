# A room draws one encounter of its grade. Between them these use every trigger.
kind: encounter
id: low-tide
grade: easy
floors: [cistern]
waves:
  - enemies: [{ enemy: drowned, count: 1 }, { enemy: crab, count: 3 }]
---
kind: encounter
id: scuttle
grade: medium
floors: [cistern]
waves:
  - enemies: [{ enemy: crab, count: 4 }]
  - trigger: { fewerThan: 2 }
    enemies: [{ enemy: drowned, count: 2 }, { enemy: jelly, count: 1 }]
---
kind: encounter
id: bloom
grade: medium
floors: [cistern]
waves:
  - enemies: [{ enemy: drowned, count: 2 }]
  - enemies: [{ enemy: crab, count: 3 }, { enemy: jelly, count: 2 }]
---
kind: encounter
id: rising-water
grade: hard
floors: [cistern]
waves:
  - enemies: [{ enemy: drowned, count: 2 }, { enemy: jelly, count: 1 }]
  - trigger: { seconds: 6 }
    enemies: [{ enemy: crab, count: 4 }]
  - enemies: [{ enemy: drowned, count: 2 }, { enemy: jelly, count: 2 }]
---
kind: encounter
id: flood
grade: deadly
floors: [cistern]
waves:
  - enemies: [{ enemy: drowned, count: 3 }]
  - trigger: at-once
    enemies: [{ enemy: jelly, count: 2 }]
  - trigger: { seconds: 8, fewerThan: 3 }
    enemies: [{ enemy: crab, count: 6 }, { enemy: jelly, count: 1 }]
---
kind: encounter
id: scavengers
grade: guard
floors: [cistern]
waves:
  - enemies: [{ enemy: crab, count: 2 }]
---
kind: encounter
id: king
grade: boss
floors: [cistern]
to: 1
waves:
  - enemies: [{ enemy: drowned-king, count: 1 }]
---
kind: encounter
id: king-and-court
grade: boss
floors: [cistern]
from: 2
waves:
  - enemies: [{ enemy: drowned-king, count: 1 }]
  - trigger: at-once
    enemies: [{ enemy: crab, count: 3 }, { enemy: jelly, count: 2 }]
