id: screens
name: Screens
description: The title, pause, choices, floor cleared, death, settings and upgrades.
version: 0.1.0
api: 1
main: index.ts
optional: { boons: ">=0.1.0" }
provides:
  hudWidgets: [title, pause, choice, cleared, death, settings, keys, upgrades, boons]
kinds: { theme: theme.schema.yaml }
content: [theme.yaml, sprites.yaml, logo.yaml, sounds.yaml]
