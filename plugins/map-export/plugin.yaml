id: map-export
name: Map Export
description: Writes a level as text, data, a picture, or a map for Tiled or a virtual tabletop.
version: 0.1.0
api: 1
main: index.ts
libraries: [fast-png]
kinds: { figure: figure.schema.yaml }
content: [figures.yaml]
provides:
  exporters: [ascii, json, png, svg, tiled, vtt]
