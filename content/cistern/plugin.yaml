id: cistern
name: The Drowned Cistern
description: The first two floors are flooded, with their own rooms, creatures and king.
version: 0.1.0
api: 1
# A bundled pack with this line is off until it is chosen. A copy does not need it.
enabled: false
requires: { crypt: ">=0.1.0", undead: ">=0.1.0", encounters: ">=0.1.0", bone-king: ">=0.1.0" }
content: [floor.yaml, rooms, enemies.yaml, encounters.yaml, art]
