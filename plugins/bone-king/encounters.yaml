# He is alone on floor 1. Deeper down his court rises with him, and falls with him.
kind: encounter
id: throne
grade: boss
to: 1
waves:
  - enemies: [{ enemy: king }]
---
kind: encounter
id: court
grade: boss
from: 2
to: 2
waves:
  - enemies: [{ enemy: king }]
  - trigger: at-once
    enemies: [{ enemy: undead:skeleton, count: 2 }, { enemy: undead:ghost, count: 2 }]
---
kind: encounter
id: full-court
grade: boss
from: 3
waves:
  - enemies: [{ enemy: king }]
  - trigger: at-once
    enemies: [{ enemy: undead:skeleton, count: 4 }, { enemy: undead:ghost, count: 3 }]
