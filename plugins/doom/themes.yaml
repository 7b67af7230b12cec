kind: doom-theme
id: stone
rooms:
  - { wall: STONE2, floor: MFLR8_1, ceiling: CEIL3_5, nave: FLAT1_1, light: 176 }
  - { wall: BRICK7, floor: FLAT1_1, ceiling: RROCK09, nave: RROCK12, height: 176 }
  - { wall: BIGBRIK2, floor: FLAT5_7, ceiling: FLAT1, nave: MFLR8_1, height: 192, light: 176 }
  - { wall: BSTONE1, floor: RROCK12, ceiling: RROCK11, nave: FLAT1_2 }
  - { for: [treasure, shop], wall: WOOD5, floor: FLAT5_1, ceiling: CEIL1_1, light: 192, sky: 0 }
  - { for: [boss], wall: MARBLE1, floor: DEM1_5, ceiling: FLOOR7_2, nave: DEM1_6, height: 256, sky: 1 }
corridor: { wall: STONE3, floor: FLAT5_8, ceiling: FLAT1 }
door: BIGDOOR5
frame: METAL
torch: 57
decor:
  rug: { top: FLAT5_3 }
  pattern: { top: DEM1_6 }
  coffin: { top: FLAT1, side: STONE4 }
  counter: { top: FLAT5_2, side: WOOD9 }
  brazier: { top: CEIL5_2, thing: 70 }
  candles: { thing: 34 }
  bones: { thing: 24 }
supplies:
  start: [2001, 2008, 2008] # a shotgun and shells
  fight: [2008]
  boss: [2049, 2049, 2012] # boxes of shells and a medikit
  chest: [82, 2018] # a super shotgun and armour
---
kind: doom-theme
id: overgrown
extends: stone
rooms:
  - { wall: GSTVINE2, floor: GRNROCK, ceiling: FLOOR7_2, nave: GRASS1, sky: 0.7 }
  - { wall: BRICK10, floor: SLIME13, ceiling: RROCK13, nave: RROCK19, height: 176, light: 176, sky: 0.5 }
  - { wall: GSTONE1, floor: DEM1_5, ceiling: GRNROCK, nave: RROCK20, height: 192 }
  - { for: [treasure, shop], wall: WOOD1, floor: FLAT5_2, ceiling: CEIL1_1, light: 192, sky: 0 }
  - { for: [boss], wall: GSTVINE1, floor: DEM1_6, ceiling: FLOOR7_2, nave: GRASS2, height: 256, sky: 1 }
corridor: { wall: ROCK2, floor: GRNROCK, ceiling: RROCK13, light: 160 }
torch: 56
---
kind: doom-theme
id: scorched
extends: stone
rooms:
  - { wall: BRICK11, floor: RROCK03, ceiling: CEIL5_1, nave: RROCK04, light: 176 }
  - { wall: BIGBRIK1, floor: RROCK14, ceiling: RROCK03, nave: FLOOR6_2, height: 176, light: 176 }
  - { wall: ROCK5, floor: RROCK16, ceiling: FLAT10, nave: RROCK04, height: 192 }
  - { for: [treasure, shop], wall: WOODMET1, floor: FLAT5_2, ceiling: CEIL5_2, light: 192, sky: 0 }
  - { for: [boss], wall: SP_HOT1, floor: FLOOR6_2, ceiling: FLAT5_3, nave: RROCK05, height: 256, sky: 1 }
corridor: { wall: ASHWALL4, floor: FLAT10, ceiling: RROCK03, light: 176 }
---
kind: doom-theme
id: frozen
extends: stone
rooms:
  - { wall: STONE4, floor: FLAT5_4, ceiling: FLAT19, nave: MFLR8_3, light: 176 }
  - { wall: ZIMMER8, floor: FLAT5_7, ceiling: FLAT5_4, nave: FWATER1, height: 192 }
  - { wall: STONE, floor: FLAT18, ceiling: FLAT1, nave: FLAT5_4, height: 176 }
  - { for: [treasure, shop], wall: WOOD5, floor: FLAT5_1, ceiling: CEIL1_1, light: 192, sky: 0 }
  - { for: [boss], wall: SP_ROCK1, floor: MFLR8_3, ceiling: FLAT5_4, nave: FWATER1, height: 256, sky: 1 }
corridor: { wall: ROCK3, floor: FLAT5_7, ceiling: FLAT5_8, light: 160 }
torch: 55
decor:
  rug: { top: FLAT14 }
