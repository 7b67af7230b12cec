title: RoomGraphOptions
description: A tree of room templates on a grid.
type: object
properties:
  rooms:
    type: integer
    minimum: 6
    maximum: 6000
    description: How many rooms, corridors aside. Overrides the floor's range.
  treasure:
    type: number
    minimum: 0
    maximum: 1
    default: 0.8
    description: The share of floors with a treasure room.
  shop:
    type: number
    minimum: 0
    maximum: 1
    default: 0.5
    description: The share of floors with a shop.
  corridors:
    type: number
    minimum: 0
    maximum: 1
    default: 0.27
    description: The chance that a link runs through a corridor template, where one fits.
  gap:
    type: integer
    minimum: 4
    maximum: 32
    default: 6
    description: Tiles between the largest rooms of neighbouring rows and columns.
