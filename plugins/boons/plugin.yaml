id: boons
name: Boons
description: Powers that last for a run, picked one of three at a time.
version: 0.1.0
api: 1
main: index.ts
requires: { pickups: ">=0.1.0" }
optional: { hero: ">=0.1.0" }
kinds:
  boon: boon.schema.yaml
  boon-rules: boon-rules.schema.yaml
fields:
  reward: reward.schema.yaml
provides:
  hudWidgets: [held, ward]
hooks:
  boonGained:
    type: event
    description: The hero has a new boon, and its stats have been applied.
  boonRequested:
    type: event
    description: Anyone may emit this to give the hero a boon or, without naming one, to offer a choice.
content: [boons.yaml, rules.yaml, icons.yaml, shots.yaml, effects.yaml]
