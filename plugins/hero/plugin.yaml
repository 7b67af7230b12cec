id: hero
name: The Hero
description: The player's character, with a sword and a dash.
version: 0.1.0
api: 1
main: index.ts
provides:
  heroAis: { swordsman: swordsman.schema.yaml }
hooks:
  heroAttacked: { type: event, description: "The hero has begun a swing toward `angle`." }
  heroDashed: { type: event, description: "The hero has begun a dash toward `angle`." }
content: [hero.yaml, sprites.yaml, effects.yaml]
