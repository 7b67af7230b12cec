id: undead
name: The Undead
description: Skeletons that lunge, and ghosts that keep their distance and shoot.
version: 0.1.0
api: 1
main: index.ts
provides:
  enemyAis: { lunger: lunger.schema.yaml, haunter: haunter.schema.yaml }
content: [enemies.yaml, sprites.yaml, effects.yaml]
