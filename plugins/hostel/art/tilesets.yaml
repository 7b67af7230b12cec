# In every sprite a, A and e are the wall's own colours, and p, P and q the floorboards'.
kind: tileset
id: corridor
ambient: "#666378"
palette: { a: "#5f7a66", A: "#6d8a73", e: "#3d4f45" }
floor: boards
face: wallpaper
top: wall-top
rock: night
rims: rims
shadows: shadows
doors:
  north: door-north
  east: door-east
  south: door-south
  west: door-west
  arrow: door-arrow
  lock: padlock
stairs: cellar-steps
key: room-key
decor:
  sconce: { sprite: sconce, place: wall }
  picture: { sprite: picture, place: wall }
  window-north: { sprite: window-north }
  window-east: { sprite: window-side }
  window-south: { sprite: window-south }
  window-west: { sprite: window-side }
  rug: { sprite: rug, place: patch }
  runner: { sprite: runner, place: patch }
  path: { sprite: path, place: texture }
  flowers: { sprite: flowers }
  belongings: { sprite: belongings }
  pot-plant: { sprite: pot-plant }
  footprint: { sprite: footprint, place: standing }
  table: { sprite: table, place: standing }
  lamp: { sprite: lamp, place: standing }
  basin: { sprite: basin, place: standing }
  bath: { sprite: bath, place: standing }
  tree: { sprite: tree, place: standing }
  sapling: { sprite: sapling, place: standing }
  bush: { sprite: bush, place: standing }
  pond: { sprite: pond, place: standing }
  lamp-post: { sprite: lamp-post, place: standing }
  bed-north: { sprite: bed-north, place: standing }
  bed-east: { sprite: bed-east, place: standing }
  bed-south: { sprite: bed-south, place: standing }
  bed-west: { sprite: bed-west, place: standing }
  blue-bed-north: { sprite: blue-bed-north, place: standing }
  blue-bed-east: { sprite: blue-bed-east, place: standing }
  blue-bed-south: { sprite: blue-bed-south, place: standing }
  blue-bed-west: { sprite: blue-bed-west, place: standing }
  desk-north: { sprite: desk-north, place: standing }
  desk-east: { sprite: desk-east, place: standing }
  desk-south: { sprite: desk-south, place: standing }
  desk-west: { sprite: desk-west, place: standing }
  wardrobe-north: { sprite: wardrobe-north, place: standing }
  wardrobe-east: { sprite: wardrobe-east, place: standing }
  wardrobe-south: { sprite: wardrobe-south, place: standing }
  wardrobe-west: { sprite: wardrobe-west, place: standing }
  bookcase-north: { sprite: bookcase-north, place: standing }
  bookcase-east: { sprite: bookcase-east, place: standing }
  bookcase-south: { sprite: bookcase-south, place: standing }
  bookcase-west: { sprite: bookcase-west, place: standing }
  sofa-north: { sprite: sofa-north, place: standing }
  sofa-east: { sprite: sofa-east, place: standing }
  sofa-south: { sprite: sofa-south, place: standing }
  sofa-west: { sprite: sofa-west, place: standing }
  counter-north: { sprite: counter-north, place: standing }
  counter-east: { sprite: counter-east, place: standing }
  counter-south: { sprite: counter-south, place: standing }
  counter-west: { sprite: counter-west, place: standing }
  bench-north: { sprite: bench-north, place: standing }
  bench-east: { sprite: bench-east, place: standing }
  bench-south: { sprite: bench-south, place: standing }
  bench-west: { sprite: bench-west, place: standing }
torches: { look: sconce, every: 8 }
scatter:
  - { look: picture, chance: 0.5, where: face }
  - { look: pot-plant, chance: 0.5, where: corner }
effects: { seal: door-bang, open: door-swing, unlock: latch, key: jingle, pass: creak, stairs: door-swing }
---
kind: tileset
id: bedroom
extends: corridor
palette: { a: "#9a8468", A: "#ad9878", e: "#5c5042" }
scatter:
  - { look: picture, chance: 0.5, where: face }
  - { look: belongings, chance: 0.07, where: edge }
---
kind: tileset
id: hall
extends: corridor
floor: parquet
face: panelling
---
kind: tileset
id: washroom
extends: corridor
floor: tiles
face: wall-tiles
scatter: []
---
kind: tileset
id: lawn
extends: corridor
ambient: "#66708c"
palette: { a: "#7d4632", A: "#96573b", e: "#47302a" }
floor: grass
face: bricks
top: hedge
rims: leaves
decor:
  window-north: { sprite: lit-window-north }
  window-east: { sprite: lit-window-side }
  window-south: { sprite: lit-window-south }
  window-west: { sprite: lit-window-side }
torches: { every: 16 }
scatter:
  - { look: flowers, chance: 0.2, where: edge }
  - { look: flowers, chance: 0.03 }
ambience: { effect: fireflies }
---
kind: tileset
id: street
extends: lawn
floor: cobbles
face: railings
doors: { north: gate }
scatter: []
---
kind: tileset
id: concrete-lawn
extends: lawn
palette: { a: "#777a80", A: "#8a8d92", e: "#55575f" }
---
kind: tileset
id: concrete-corridor
extends: corridor
palette: { a: "#858a94", A: "#8f949d", e: "#55575f", r: "#23407a", m: "#182850" }
floor: tiles
---
kind: tileset
id: lodge-lawn
extends: lawn
palette: { a: "#75654c", A: "#8c7a5a", e: "#453a2e" }
---
kind: tileset
id: lodge-corridor
extends: corridor
palette: { r: "#2f5c33", m: "#1f3d28" }
face: panelling
