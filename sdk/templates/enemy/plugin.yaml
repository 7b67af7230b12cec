id: my-mod
name: My Mod
description: Slimes that crouch, then leap at where you stood.
version: 0.1.0
api: 1
main: index.ts
requires: { encounters: ">=0.1.0" }
provides:
  enemyAis: { leaper: leaper.schema.yaml }
content: [slime.yaml]
