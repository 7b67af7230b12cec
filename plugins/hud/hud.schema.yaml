title: HudDocument
description: The places and colours of the HUD, in screen pixels. Patch `hud:look` to change them.
type: object
required: [text, dim, panel, edge, hearts, purse, minimap, bossBar, banner]
properties:
  text: { type: string, format: color, description: Figures and labels. }
  dim: { type: string, format: color, description: Text that matters less. }
  panel: { type: string, format: color, description: Behind the minimap and the bars. }
  edge: { type: string, format: color, description: Round them. }
  hearts:
    type: object
    required: [x, y, sprite, spacing, most, low]
    properties:
      x: { type: number, description: The middle of the first heart. }
      y: { type: number }
      sprite: { type: string, ref: sprite, description: "With the animations `full`, `half`, `empty` and `lost`." }
      spacing: { type: number }
      most: { type: integer, minimum: 0, description: "With more hit points than this, they show as a number." }
      low: { type: number, description: At this many or fewer the hearts beat. }
  purse:
    type: object
    description: The row of gold, floor number and keys.
    required: [x, y, coin, stairs, key, gold, keys]
    properties:
      x: { type: number }
      y: { type: number }
      coin: { type: string, ref: sprite }
      stairs: { type: string, ref: sprite }
      key: { type: string, ref: sprite }
      gold: { type: string, format: color }
      keys:
        type: object
        description: The tint of each key by name.
        additionalProperties: { type: string, format: color }
  minimap:
    type: object
    required: [x, y, width, height, scale, smallest, largest, link, current, unknown, rooms]
    properties:
      x: { type: integer }
      y: { type: integer }
      width: { type: integer, minimum: 8 }
      height: { type: integer, minimum: 8 }
      scale: { type: number, exclusiveMinimum: 0, description: Pixels for each tile. }
      smallest:
        type: array
        items: { type: integer, minimum: 1 }
        minItems: 2
        maxItems: 2
        description: A room's least width and height.
      largest: { type: array, items: { type: integer, minimum: 1 }, minItems: 2, maxItems: 2 }
      link: { type: string, format: color }
      current: { type: string, format: color, description: The outline of the hero's room. }
      unknown: { type: string, format: color, description: The outline of a room not yet entered. }
      rooms:
        type: object
        description: By room type.
        additionalProperties: { type: string, format: color }
  bossBar:
    type: object
    required: [y, width, fill, shine, trail, drain, skull]
    properties:
      y: { type: integer }
      width: { type: integer, minimum: 8 }
      fill: { type: string, format: color }
      shine: { type: string, format: color }
      trail: { type: string, format: color, description: What the last blows took. }
      drain: { type: number, exclusiveMinimum: 0, description: The share of the bar that the trail loses each second. }
      skull: { type: string, ref: sprite, description: At each end. }
  banner:
    type: object
    required: [y, size, hintY, fade]
    properties:
      y: { type: number }
      size: { type: number, minimum: 1 }
      hintY: { type: number }
      fade: { type: number, exclusiveMinimum: 0, description: Seconds to appear and to go. }
