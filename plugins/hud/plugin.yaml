id: hud
name: HUD
description: Hearts, gold, keys, the minimap, the boss bar and banners.
version: 0.1.0
api: 1
main: index.ts
provides:
  hudWidgets: [hearts, purse, minimap, boss-bar, banner, floor-name, controls, playback]
kinds: { hud: hud.schema.yaml }
content: [hud.yaml, sprites.yaml]
