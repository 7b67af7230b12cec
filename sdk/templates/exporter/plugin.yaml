id: my-mod
name: My Mod
description: Writes a level's rooms and links as a Graphviz graph.
version: 0.1.0
api: 1
main: index.ts
provides:
  exporters: [graphviz]
