title: EnemyInDoom
type: object
properties:
  doomThing:
    type: integer
    minimum: 0
    maximum: 32767
    default: 3001
    description: The type of the thing that it is in a Doom map. 3001 is an imp, and 0 leaves it out.
