title: HostelOptions
description: A hostel with lawns, halls and wings of bedrooms. The seed chooses whatever has no default.
type: object
properties:
  wings: { type: integer, minimum: 1, maximum: 8, description: "Unless given, 2 to 4." }
  roomsPerWing: { type: integer, minimum: 2, maximum: 12, description: "Unless given, 3 to 7 for each wing." }
  halls:
    type: integer
    minimum: 1
    maximum: 4
    description: The main hall counts and the lobby does not. Unless given, 1 to 3.
  monsters:
    type: number
    minimum: 0
    maximum: 4
    default: 1
    description: Multiplies the monsters in the Doom map. Cryptfall's own fights come from the floor.
  theme: { type: string, ref: hostel-theme, description: "Its textures, tilesets and furniture." }
