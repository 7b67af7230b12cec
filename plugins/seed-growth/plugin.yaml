id: seed-growth
name: Seed growth
description: Floors of rectangular rooms that grow from scattered seeds, joined by routed corridors.
version: 0.1.0
api: 1
main: index.ts
provides:
  generators:
    seed-growth: options.schema.yaml
