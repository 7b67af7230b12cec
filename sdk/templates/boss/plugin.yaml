id: my-mod
name: My Mod
description: The Watcher, a boss that burns whatever it stares at.
version: 0.1.0
api: 1
main: index.ts
requires: { crypt: ">=0.1.0", encounters: ">=0.1.0" }
provides:
  bossAis: { watcher: watcher.schema.yaml }
content: [watcher.yaml, art.yaml]
