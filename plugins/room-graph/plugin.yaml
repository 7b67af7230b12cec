id: room-graph
name: Room Graph
description: Grows a tree of room templates on a grid, joined by short passages.
version: 0.1.0
api: 1
main: index.ts
provides:
  generators: { room-graph: options.schema.yaml }
