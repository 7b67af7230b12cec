title: WareDocument
description: A pickup that shops may stock.
type: object
required: [name, pickup, price]
properties:
  name: { type: string }
  text: { type: string, default: "", description: "What it does, in a line." }
  pickup: { type: string, ref: pickup }
  price: { type: integer, minimum: 0, description: Gold on floor 1. }
