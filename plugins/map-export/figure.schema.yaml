title: FigureDocument
description: What stands on a type of marker in the png and tiled exports.
type: object
required: [marker, sprite]
properties:
  marker: { type: string, description: "A marker's type, such as chest." }
  sprite: { type: string, description: "A sprite's full id. If its plugin is not loaded, nothing is drawn." }
