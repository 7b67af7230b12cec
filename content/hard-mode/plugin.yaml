id: hard-mode
name: Hard Mode
description: Fewer hearts, quicker and more numerous dead, and an angrier king. Fights pay more.
version: 0.1.0
api: 1
# A bundled pack with this line is off until it is chosen. A copy does not need it.
enabled: false
requires: { hero: ">=0.1.0", undead: ">=0.1.0", crypt: ">=0.1.0" }
# A patch that is aimed at one of these is skipped when that plugin is not loaded.
optional: { bone-king: ">=0.1.0", pickups: ">=0.1.0", shop: ">=0.1.0", cistern: ">=0.1.0" }
content: [enemies.yaml, floors.yaml, hero.yaml, text.yaml]
