id: bell-warden
name: The Bell Warden
description: A second boss. Slip through the gap in each toll, and strike once it has dropped and cracked.
version: 0.1.0
api: 1
main: index.ts
requires: { encounters: ">=0.1.0", undead: ">=0.1.0" }
provides:
  bossAis: { bell: bell.schema.yaml }
content: [warden.yaml, sprites.yaml, effects.yaml]
