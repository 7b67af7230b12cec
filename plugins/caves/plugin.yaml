id: caves
name: Caves
description: Cellular caves, split into chambers at their narrows.
version: 0.1.0
api: 1
main: index.ts
provides:
  generators: { caves: options.schema.yaml }
