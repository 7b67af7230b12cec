id: hostel
name: Hostel
description: A hostel with lawns, halls and wings of furnished bedrooms, to play here or in Doom.
version: 0.1.0
api: 1
main: index.ts
requires: { doom: ">=0.1.0" }
provides:
  generators: { hostel: options.schema.yaml }
kinds:
  hostel-theme: theme.schema.yaml
  furniture: furniture.schema.yaml
content: [themes.yaml, furniture.yaml, art]
