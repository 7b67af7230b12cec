id: encounters
name: Encounters
description: Seals rooms, sends waves of enemies, grades fights along the floor, and keeps the stairs shut until the boss is dead.
version: 0.1.0
api: 1
main: index.ts
kinds:
  encounter: encounter.schema.yaml
  pacing: pacing.schema.yaml
fields:
  floor: floor.schema.yaml
provides:
  hudWidgets: [warnings]
hooks:
  waveSpawned:
    type: event
    description: A wave has been triggered. Its enemies appear once their warning circles have run out.
  rosterRequested:
    type: event
    description: Anyone may emit this, outside a run, to learn which enemies a room of a level holds.
  encounterRequested:
    type: event
    description: Anyone may emit this to seal the current room and start an encounter, or a fight with one enemy.
content: [pacing.yaml, effects.yaml]
