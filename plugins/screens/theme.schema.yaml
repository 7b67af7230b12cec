title: ThemeDocument
description: The colours, pictures, sounds and timings of the screens. Patch `screens:theme` to change them.
type: object
required: [colors, overlay, rowHeight, choiceDelay, deathDelay, sprites, sounds, rooms]
properties:
  colors:
    type: object
    required: [ink, panel, edge, light, text, dim, faint, accent, glow, danger]
    properties:
      ink: { type: string, format: color, description: The overlay and shadows. }
      panel: { type: string, format: color }
      edge: { type: string, format: color, description: A panel's border. }
      light: { type: string, format: color, description: Behind the selected row. }
      text: { type: string, format: color }
      dim: { type: string, format: color, description: Rows that are not selected. }
      faint: { type: string, format: color, description: Hints and rows that cannot be chosen. }
      accent: { type: string, format: color, description: Headings and the selected row. }
      glow: { type: string, format: color, description: The hero's place on the map. }
      danger: { type: string, format: color }
  overlay: { type: number, minimum: 0, maximum: 1, description: How dark the game is behind a screen. }
  rowHeight: { type: integer, minimum: 6, maximum: 20, description: Of a menu in pixels. }
  choiceDelay:
    type: number
    minimum: 0
    description: "Seconds before a screen that interrupts play takes input, so that a last blow picks nothing."
  deathDelay: { type: number, minimum: 0, description: Seconds between a death and its screen. }
  sprites:
    type: object
    required: [logo, cursor, corner, flourish, coin]
    properties:
      logo: { type: string, ref: sprite }
      cursor: { type: string, ref: sprite }
      corner: { type: string, ref: sprite, description: On each corner of a panel. }
      flourish: { type: string, ref: sprite, description: "Under a heading, and tinted like it." }
      coin: { type: string, ref: sprite }
  sounds:
    type: object
    required: [move, choose, back, refuse, buy]
    properties:
      move: { type: string, ref: effect }
      choose: { type: string, ref: effect }
      back: { type: string, ref: effect }
      refuse: { type: string, ref: effect }
      buy: { type: string, ref: effect }
  rooms:
    type: object
    description: How the large map shows each type of room.
    additionalProperties:
      type: object
      required: [color]
      properties:
        color: { type: string, format: color }
        sprite: { type: string, ref: sprite }
