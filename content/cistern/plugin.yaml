id: cistern
name: The Drowned Cistern
description: The first two floors are flooded, with their own rooms, creatures and king.
version: 0.1.0
api: 1
# Off until it is named with --mod. Leave this line out of a copy.
enabled: false
requires: { crypt: ">=0.1.0", undead: ">=0.1.0", encounters: ">=0.1.0", bone-king: ">=0.1.0" }
content: [floor.yaml, rooms, enemies.yaml, encounters.yaml, art]
