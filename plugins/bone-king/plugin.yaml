id: bone-king
name: The Bone King
description: The boss of the crypt. Read his blows, and strike while he recovers.
version: 0.1.0
api: 1
main: index.ts
requires: { encounters: ">=0.1.0", undead: ">=0.1.0" }
provides:
  bossAis: { king: king.schema.yaml }
  hudWidgets: [weapon, opening]
content: [king.yaml, encounters.yaml, sprites.yaml, impacts.yaml, effects.yaml]
