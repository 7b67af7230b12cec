id: doom
name: Doom
description: Writes levels as maps for Doom II, and lets other plugins draw maps of their own.
version: 0.1.0
api: 1
main: index.ts
optional:
  bone-king: ">=0.1.0"
  crypt: ">=0.1.0"
  encounters: ">=0.1.0"
  pickups: ">=0.1.0"
  undead: ">=0.1.0"
kinds:
  doom-theme: theme.schema.yaml
fields:
  enemy: enemy.schema.yaml
  pickup: pickup.schema.yaml
  tileset: tileset.schema.yaml
provides:
  exporters: [wad, udmf]
hooks:
  doomMapRequested:
    type: event
    description: A level is about to become a Doom map. A plugin that knows the level better may claim it and draw the map.
content: [themes.yaml, things.yaml]
