id: bsp
name: Binary Space Partition
description: A generator that halves the map again and again, and puts a room in each piece.
version: 0.1.0
api: 1
main: index.ts
provides:
  generators: { bsp: options.schema.yaml }
