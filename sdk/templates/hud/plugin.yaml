id: my-mod
name: My Mod
description: Counts the kills since you were last hurt.
version: 0.1.0
api: 1
main: index.ts
provides:
  hudWidgets: [streak]
settings:
  shownFrom: { type: integer, minimum: 1, maximum: 20, default: 2, description: The shortest streak that shows. }
