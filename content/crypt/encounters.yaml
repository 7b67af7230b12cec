kind: encounter
id: easy
grade: easy
waves:
  - enemies: [{ enemy: undead:skeleton, count: 3 }]
---
kind: encounter
id: medium
grade: medium
weight: 2
waves:
  - enemies: [{ enemy: undead:skeleton, count: 3 }]
  - enemies: [{ enemy: undead:skeleton, count: 2 }, { enemy: undead:ghost, count: 1 }]
---
kind: encounter
id: hard
grade: hard
weight: 2
waves:
  - enemies: [{ enemy: undead:skeleton, count: 4 }, { enemy: undead:ghost, count: 1 }]
  - enemies: [{ enemy: undead:skeleton, count: 3 }, { enemy: undead:ghost, count: 2 }]
---
kind: encounter
id: deadly
grade: deadly
waves:
  - enemies: [{ enemy: undead:skeleton, count: 4 }, { enemy: undead:ghost, count: 2 }]
  - enemies: [{ enemy: barrow-knight, count: 1 }, { enemy: undead:skeleton, count: 3 }, { enemy: wraith, count: 1 }]
---
# From floor 2 the pools hold more than one fight each.
kind: encounter
id: haunting
grade: medium
from: 2
waves:
  - enemies: [{ enemy: undead:ghost, count: 3 }]
  - enemies: [{ enemy: undead:skeleton, count: 2 }, { enemy: undead:ghost, count: 2 }]
---
kind: encounter
id: ambush
grade: hard
from: 2
waves:
  - enemies: [{ enemy: undead:skeleton, count: 3 }]
  - trigger: at-once
    enemies: [{ enemy: undead:ghost, count: 2 }]
  - trigger: { seconds: 6, fewerThan: 2 }
    enemies: [{ enemy: undead:skeleton, count: 4 }]
---
kind: encounter
id: vigil
grade: hard
from: 2
waves:
  - enemies: [{ enemy: barrow-knight, count: 1 }, { enemy: undead:ghost, count: 2 }]
  - trigger: { fewerThan: 2 }
    enemies: [{ enemy: undead:skeleton, count: 3 }, { enemy: wraith, count: 1 }]
---
kind: encounter
id: kings-guard
grade: deadly
from: 3
waves:
  - enemies: [{ enemy: barrow-knight, count: 2 }, { enemy: undead:ghost, count: 2 }]
  - enemies: [{ enemy: undead:skeleton, count: 4 }, { enemy: wraith, count: 1 }, { enemy: banshee, count: 1 }]
---
kind: encounter
id: choir
grade: hard
from: 3
weight: 3
waves:
  - enemies: [{ enemy: banshee, count: 1 }, { enemy: undead:skeleton, count: 3 }]
  - enemies: [{ enemy: barrow-knight, count: 2 }, { enemy: banshee, count: 1 }]
---
# By now the hero holds many boons, so these soon make up most of the pool.
kind: encounter
id: black-watch
grade: deadly
from: 5
weight: 3
waves:
  - enemies: [{ enemy: black-knight, count: 1 }, { enemy: wraith, count: 2 }]
  - enemies: [{ enemy: black-knight, count: 2 }, { enemy: banshee, count: 1 }]
---
kind: encounter
id: conclave
grade: deadly
from: 7
weight: 6
waves:
  - enemies: [{ enemy: black-knight, count: 2 }, { enemy: lich, count: 1 }]
  - trigger: { seconds: 6, fewerThan: 3 }
    enemies: [{ enemy: barrow-knight, count: 2 }, { enemy: lich, count: 2 }]
---
kind: encounter
id: sentry
grade: guard
waves:
  - enemies: [{ enemy: undead:skeleton, count: 1 }]
---
kind: encounter
id: sentries
grade: guard
waves:
  - enemies: [{ enemy: undead:skeleton, count: 2 }]
---
kind: encounter
id: watcher
grade: guard
from: 2
waves:
  - enemies: [{ enemy: undead:skeleton, count: 1 }, { enemy: undead:ghost, count: 1 }]
