# Whatever is not named here comes from the crypt: doors, stairs, keys, rims and shadows.
kind: tileset
id: sandstone
extends: crypt:stone
ambient: "#566c7c"
# The crypt draws its stone in these characters, dark to light, so one line recolours all that is inherited.
palette: { K: "#171614", 1: "#2b2823", f: "#3b362e", 2: "#484136", F: "#544b3d", 3: "#6f644e", 4: "#998a68", 5: "#d0c096" }
floor: floor
face: wall-face
decor:
  # The crypt's names with new sprites, so that any generator's rooms fit the theme.
  torch: { sprite: lantern }
  brazier: { sprite: lamp-post }
  pillar: { large: column }
  # New names, for the legends in rooms/ and for `scatter`.
  shallows: { sprite: shallows, place: patch }
  basin: { sprite: basin, place: patch }
  planks: { sprite: planks, place: patch }
  spout: { sprite: spout, place: wall }
  barrel: { sprite: barrel, place: standing }
  coral: { sprite: coral }
  reeds: { sprite: reeds }
  shells: { sprite: shells }
  puddle: { sprite: puddle }
  drain: { sprite: drain }
scatter:
  - { look: spout, chance: 0.2, where: face }
  - { look: vines, chance: 0.3, where: face }
  - { look: coral, chance: 0.5, where: corner }
  - { look: reeds, chance: 0.12, where: edge }
  - { look: moss, chance: 0.15, where: edge }
  - { look: shells, chance: 0.03, where: edge }
  - { look: puddle, chance: 0.035 }
  - { look: drain, chance: 0.004 }
ambience: { effect: mist, sounds: [crypt:drip, crypt:drip, gurgle] }
