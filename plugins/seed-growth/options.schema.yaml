title: GrowthOptions
description: Rooms grown from scattered seeds, joined by corridors that A* routes.
type: object
properties:
  width:
    type: integer
    minimum: 24
    maximum: 4096
    default: 80
    description: Of the level, in tiles.
  height:
    type: integer
    minimum: 24
    maximum: 4096
    default: 50
    description: Of the level, in tiles.
  seeds:
    type: integer
    minimum: 4
    maximum: 100000
    description: How many rooms to grow. Unless set, it follows the area.
  tilesPerSeed:
    type: integer
    minimum: 100
    maximum: 1000000
    default: 236
    description: The area for each seed, when `seeds` is not set.
  symmetry:
    enum: [none, horizontal, vertical, both]
    default: none
    description: "`horizontal` mirrors west to east, and `vertical` north to south."
  roomSize:
    type: object
    default: {}
    description: The sides of a room, inside its walls.
    properties:
      least:
        type: integer
        minimum: 5
        maximum: 40
        default: 5
        description: Of the smallest room.
      combat:
        type: integer
        minimum: 8
        maximum: 40
        default: 8
        description: Of the smallest room that holds a fight.
      most:
        type: integer
        minimum: 8
        maximum: 40
        default: 11
        description: Each room draws its own cap, up to this.
  combatShare:
    type: number
    minimum: 0
    maximum: 1
    default: 0.5
    description: The share of seeds that are given space for a fight from the start.
  boss:
    type: object
    default: {}
    description: The boss room, inside its walls.
    properties:
      width:
        type: integer
        minimum: 16
        maximum: 64
        default: 16
        description: In tiles.
      height:
        type: integer
        minimum: 12
        maximum: 64
        default: 12
        description: In tiles.
  gap:
    type: object
    default: {}
    description: The tiles that each room keeps between its floor and any other.
    properties:
      least:
        type: integer
        minimum: 1
        maximum: 32
        default: 1
        description: At 1, two rooms may share a wall.
      most:
        type: integer
        minimum: 1
        maximum: 32
        description: >-
          Unless set, 4 more than `corridorWidth`, which lets a corridor bend. It is lowered if the seeds would
          not fit otherwise.
      snug:
        type: number
        minimum: 0
        maximum: 1
        default: 0.15
        description: The share of rooms that keep the least gap. The others keep the most.
  loops:
    type: number
    minimum: 0
    maximum: 1
    default: 0.15
    description: Extra links, as a share of those in the spanning tree.
  centredDoors:
    type: number
    minimum: 0
    maximum: 1
    default: 0.75
    description: The share of rooms with one door that ask for the centre of its wall.
  linedUpDoors:
    type: number
    minimum: 0
    maximum: 1
    default: 0.75
    description: The share of rooms with several doors that ask for them on one entry line.
  corridorWidth:
    type: integer
    minimum: 1
    maximum: 2
    default: 1
    description: Of corridors and doors, in tiles.
  diagonal:
    type: boolean
    default: false
    description: Allows corridors to run at 45 degrees.
  walkedLength:
    type: integer
    minimum: 1
    maximum: 10000
    default: 5
    description: The player walks corridors of this many tiles or more. The fade skips shorter ones.
  costs:
    type: object
    default: {}
    description: What the router pays.
    properties:
      tile:
        type: integer
        minimum: 1
        maximum: 10000
        default: 10
        description: For each tile.
      turn:
        type: integer
        minimum: 0
        maximum: 10000
        default: 50
        description: For each 90 degree turn.
      hug:
        type: integer
        minimum: 0
        maximum: 10000
        default: 60
        description: For a tile that runs alongside a room's wall.
      corner:
        type: integer
        minimum: 0
        maximum: 10000
        default: 500
        description: For a tile that approaches a room's corner.
  deadEndTreasure:
    type: number
    minimum: 0
    maximum: 1
    default: 0.3
    description: The share of dead ends, too small for a fight, that hold one more chest.
  archways:
    type: number
    minimum: 0
    maximum: 1
    default: 0.25
    description: The share of links with archways for doors.
  secrets:
    type: number
    minimum: 0
    maximum: 1
    default: 0.3
    description: The share of shortcuts and treasure rooms behind secret doors.
  locks:
    type: integer
    minimum: 0
    maximum: 3
    default: 1
    description: Locked doors on the way to the boss, where the level has places for them.
  effort:
    type: object
    default: {}
    description: Limits on searching.
    properties:
      plantings:
        type: integer
        minimum: 1
        maximum: 1000
        default: 60
        description: Places tried for each seed.
      doors:
        type: integer
        minimum: 1
        maximum: 100
        default: 6
        description: Other door positions tried for a link whose corridor is blocked.
      steps:
        type: integer
        minimum: 1
        maximum: 1000
        default: 8
        description: Steps of A* for each tile between two doors.
      attempts:
        type: integer
        minimum: 1
        maximum: 1000
        default: 100
        description: Fresh starts for a level of up to 100 seeds. Larger levels get fewer.
