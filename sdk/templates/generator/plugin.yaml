id: my-mod
name: My Mod
description: Floors of chambers that branch from one another, wall to wall.
version: 0.1.0
api: 1
main: index.ts
requires: { crypt: ">=0.1.0" }
provides:
  generators: { chambers: chambers.schema.yaml }
content: [floors.yaml]
