title: ChambersOptions
description: Chambers of one size on a grid.
type: object
properties:
  chamberWidth: { type: integer, minimum: 10, maximum: 40, default: 20, description: Tiles of floor. }
  chamberHeight: { type: integer, minimum: 10, maximum: 40, default: 14, description: Tiles of floor. }
