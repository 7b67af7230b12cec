id: shop
name: Shop
description: The shopkeeper and his wares, and the lasting upgrades that kept gold buys.
version: 0.1.0
api: 1
main: index.ts
requires: { pickups: ">=0.1.0", boons: ">=0.1.0" }
kinds:
  shop: shop.schema.yaml
  ware: ware.schema.yaml
provides:
  hudWidgets: [label]
hooks:
  wareBought:
    type: event
    description: The hero has paid for a pickup or a boon, and has been given it.
content: [shop.yaml, upgrades.yaml, sprites.yaml, effects.yaml]
