id: crypt
name: The Crypt
description: The rooms, floors and stonework of the base game.
version: 0.1.0
api: 1
requires: { room-graph: ">=0.1.0", undead: ">=0.1.0", encounters: ">=0.1.0" }
content: [rooms, floors.yaml, enemies.yaml, encounters.yaml, art]
