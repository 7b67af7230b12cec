title: ShopDocument
description: A shopkeeper and the size of the stock. Each shop room gets one of these.
type: object
required: [keeper, pickups, boons, boonPrices]
properties:
  weight: { type: number, minimum: 0, default: 1, description: How often it is the one. }
  keeper: { type: string, ref: sprite }
  greeting: { type: string, description: Said when the hero first comes in. }
  pickups: { type: integer, minimum: 0, maximum: 10, description: How many different `ware` documents are on sale. }
  boons: { type: integer, minimum: 0, maximum: 10, description: How many boons are on sale. }
  boonPrices:
    type: object
    description: By rarity.
    required: [common, rare, epic]
    properties:
      common: { type: integer, minimum: 0 }
      rare: { type: integer, minimum: 0 }
      epic: { type: integer, minimum: 0 }
  markup:
    type: number
    minimum: 0
    default: 0
    description: The share added to prices for each floor below floor 1. The hero's `discount` stat takes a share off.
  spacing: { type: number, minimum: 8, default: 20, description: Pixels between wares. }
  buyEffect: { type: string, ref: effect }
  refuseEffect: { type: string, ref: effect }
