# The deeper floors: the same stonework in other colours.
kind: tileset
id: overgrown
extends: stone
ambient: "#58706e"
palette: { K: "#101a1c", 1: "#1a2a2c", f: "#243636", 2: "#2d4240", F: "#364d48", 3: "#48625a", 4: "#6d8a78", 5: "#a4bda0" }
scatter:
  - { look: vines, chance: 0.6, where: face }
  - { look: mushrooms, chance: 0.6, where: corner }
  - { look: mushrooms, chance: 0.06, where: edge }
  - { look: moss, chance: 0.4, where: edge }
  - { look: bones, chance: 0.03, where: edge }
  - { look: moss, chance: 0.07 }
  - { look: cracks, chance: 0.03 }
ambience: { effect: spores, sounds: [drip, drip, drip, draught] }
---
kind: effect
id: spores
particles:
  - { count: 1, colors: ["#7cb860a0", "#6fd6e880"], speed: 5, rise: 4, drag: 0, seconds: 5, glow: true }
---
kind: tileset
id: scorched
extends: stone
ambient: "#75616a"
palette: { K: "#1c1218", 1: "#281a20", f: "#36242a", 2: "#432e32", F: "#4e3738", 3: "#684a46", 4: "#8f6c5c", 5: "#c2a288" }
scatter:
  - { look: banner, chance: 0.25, where: face }
  - { look: relic, chance: 0.2, where: face }
  - { look: candles, chance: 0.7, where: corner }
  - { look: bones, chance: 0.12, where: edge }
  - { look: rubble, chance: 0.1, where: edge }
  - { look: cracks, chance: 0.05 }
  - { look: bones, chance: 0.01 }
ambience: { effect: embers, sounds: [draught, far-bell] }
---
kind: tileset
id: frozen
extends: stone
ambient: "#56607f"
palette: { K: "#111828", 1: "#1e2c46", f: "#2a3c58", 2: "#344a68", F: "#3f5878", 3: "#547294", 4: "#82a4c0", 5: "#c4e0ea" }
decor:
  torch: { sprite: cold-torch, place: wall }
  brazier: { sprite: cold-brazier, place: standing }
scatter:
  - { look: relic, chance: 0.4, where: face }
  - { look: urn, chance: 0.5, where: corner }
  - { look: rubble, chance: 0.15, where: edge }
  - { look: bones, chance: 0.04, where: edge }
  - { look: cracks, chance: 0.04 }
ambience: { effect: motes, sounds: [draught, draught, far-bell] }
---
kind: sprite
id: cold-torch
extends: torch
palette: { o: "#3a7fc4", y: "#6fd6e8", Y: "#c8fbf4" }
light: { color: "#7fd0f0" }
trail: cold-embers
---
kind: sprite
id: cold-brazier
extends: brazier
palette: { o: "#3a7fc4", y: "#6fd6e8", Y: "#c8fbf4" }
light: { color: "#7fd0f0" }
trail: cold-embers
---
kind: effect
id: cold-embers
particles:
  - { count: 1, colors: ["#6fd6e8", "#3a7fc4"], speed: 7, height: 2, rise: 16, drag: 0.5, seconds: 0.8, glow: true }
