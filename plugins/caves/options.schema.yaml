title: CavesOptions
description: Cellular caves, split into chambers at their narrows.
type: object
properties:
  width: { type: integer, minimum: 48, maximum: 4096, default: 80, description: In tiles. }
  height: { type: integer, minimum: 40, maximum: 4096, default: 50, description: In tiles. }
  rock:
    type: number
    minimum: 0.3
    maximum: 0.5
    default: 0.45
    description: The share of tiles that start as rock. More makes tighter caves.
  loops:
    type: number
    minimum: 0
    maximum: 1
    default: 0.15
    description: The chance that two neighbouring chambers get a tunnel that they could do without.
