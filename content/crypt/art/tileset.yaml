# To re-theme it, extend it and give a palette. In all of its sprites 1 f 2 F 3 4 5 are the stone, dark to light.
kind: tileset
id: stone
ambient: "#61647c"
floor: floor
face: wall-face
top: wall-top
rock: bedrock
rims: wall-rims
shadows: wall-shadows
doors:
  north: door-north
  east: door-east
  south: door-south
  west: door-west
  arrow: door-arrow
  lock: lock
  crack: wall-crack
stairs: stairs
key: key
decor:
  torch: { sprite: torch, place: wall }
  banner: { sprite: banner, place: wall }
  relic: { sprite: wall-relics, place: wall }
  vines: { sprite: vines, place: wall }
  pillar: { sprite: pillar, large: great-pillar, place: standing }
  coffin: { sprite: coffin, large: tomb, place: standing }
  brazier: { sprite: brazier, place: standing }
  counter: { sprite: counter, place: patch }
  rug: { sprite: rug, place: patch }
  pattern: { sprite: mosaic, place: texture }
  candles: { sprite: candles }
  mushrooms: { sprite: mushrooms }
  bones: { sprite: bones }
  rubble: { sprite: rubble }
  cracks: { sprite: cracks }
  moss: { sprite: moss }
  urn: { sprite: urn }
torches: { look: torch, every: 9 }
scatter:
  - { look: banner, chance: 0.1, where: face }
  - { look: relic, chance: 0.3, where: face }
  - { look: vines, chance: 0.12, where: face }
  - { look: candles, chance: 0.35, where: corner }
  - { look: urn, chance: 0.4, where: corner }
  - { look: mushrooms, chance: 0.02, where: edge }
  - { look: moss, chance: 0.12, where: edge }
  - { look: rubble, chance: 0.06, where: edge }
  - { look: bones, chance: 0.03, where: edge }
  - { look: cracks, chance: 0.02 }
  - { look: moss, chance: 0.012 }
  - { look: rubble, chance: 0.008 }
ambience: { effect: motes, sounds: [drip, drip, draught, far-bell] }
effects: { seal: door-slam, open: door-rise, unlock: unlock, key: key-taken, pass: door-pass, stairs: descent }
