title: TilesetInDoom
type: object
properties:
  doomTheme: { type: string, ref: doom-theme, description: How it looks in a Doom map. Unless given it is `doom:stone`. }
