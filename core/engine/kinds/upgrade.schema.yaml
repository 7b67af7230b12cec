title: UpgradeDocument
description: A lasting boost, bought at the title screen with kept gold.
type: object
required: [name, costs, stat, add]
properties:
  name: { type: string }
  text: { type: string, default: "" }
  sprite: { type: string, ref: sprite }
  costs: { type: array, minItems: 1, items: { type: integer, minimum: 0 }, description: The price of each level. }
  stat: { type: string, description: A name in the hero's `stats`. }
  add: { type: number, description: What each level adds to it. }
