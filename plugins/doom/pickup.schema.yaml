title: PickupInDoom
type: object
properties:
  doomThing:
    type: integer
    minimum: 0
    maximum: 32767
    default: 2014
    description: The type of the thing that it is in a Doom map. 2014 is a health bonus, and 0 leaves it out.
