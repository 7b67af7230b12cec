title: FloorEncounters
type: object
properties:
  boss: { type: string, ref: enemy, description: The boss of these floors. Unless given it is drawn from the `boss` pool. }
  encounters:
    type: object
    default: {}
    description: Which encounters the rooms get.
    properties:
      first:
        enum: [easy, medium, hard, deadly]
        default: easy
        description: The grade of the combat room nearest the start.
      last:
        enum: [easy, medium, hard, deadly]
        default: hard
        description: The grade of the one, among the rest, that is nearest the boss.
      others: { enum: [easy, medium, hard, deadly], default: medium, description: The grade of the others. }
      harderFrom:
        type: array
        items: { type: integer, minimum: 1 }
        default: [2]
        description: From each of these floors on, every combat room moves up a grade.
      overlap:
        type: object
        default: {}
        description: Deeper down, a `previous-dead` wave does not wait for the last few enemies.
        properties:
          from: { type: integer, minimum: 1, default: 2, description: The first floor where this holds. }
          enemiesLeft: { type: integer, minimum: 0, default: 2, description: It comes with this many left. }
      guards:
        type: object
        default: {}
        description: The chance that a room of each type holds a `guard` encounter. Guards seal no doors.
        properties:
          corridor: { type: number, minimum: 0, maximum: 1, default: 0.5 }
          treasure: { type: number, minimum: 0, maximum: 1, default: 0.5 }
      only:
        type: array
        items: { type: string, ref: encounter }
        default: []
        description: Each of these takes over its grade's pool, which then holds only those listed.
      pacing: { type: string, ref: pacing, description: Used instead of `encounters:standard`. }
