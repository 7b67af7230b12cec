title: TilesetDocument
description: How a level's tiles look.
type: object
properties:
  key: { type: string, ref: sprite, description: A key that lies on the floor. }
  effects:
    type: object
    default: {}
    properties:
      seal: { type: string, ref: effect, description: At each door as it shuts. }
      open: { type: string, ref: effect, description: At each door as it opens. }
      unlock: { type: string, ref: effect, description: At a lock or a secret door as it gives way. }
      key: { type: string, ref: effect, description: When a key is taken. }
      pass: { type: string, ref: effect, description: When the hero steps through a door. }
      stairs: { type: string, ref: effect, description: When the hero takes the stairs. }
