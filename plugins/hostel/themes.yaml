kind: hostel-theme
id: college
rooms:
  street:
    tileset: street
    floor: [RROCK03]
    wall: [BRICK1]
    light: [224]
    runner: { flat: FLAT1, look: path, width: 4 }
    furniture:
      - { piece: lamp-post, place: corner, count: 4 }
      - { piece: bench }
  lawn:
    tileset: lawn
    floor: [GRASS1]
    wall: [BRICK1]
    light: [240]
    runner: { flat: FLAT1, look: path, width: 4 }
    furniture:
      - { piece: pond, place: anywhere, chance: 0.7 }
      - { piece: tree, place: anywhere, per: 110 }
      - { piece: bench, count: 2 }
      - { piece: lamp-post, count: 2 }
      - { piece: bush, per: 160 }
  garden:
    tileset: lawn
    floor: [GRASS1, GRASS2]
    wall: [BRICK1]
    light: [224, 240, 255]
    furniture:
      - { piece: tree, place: anywhere, per: 90 }
      - { piece: bench }
      - { piece: sapling, place: anywhere }
      - { piece: bush, place: corner, count: 2 }
  lobby:
    tileset: hall
    floor: [FLAT5_1]
    ceiling: [FLAT19]
    wall: [STUCCO]
    light: [192]
    furniture:
      - { piece: carpet, place: middle }
      - { piece: counter }
      - { piece: candelabra, place: corner, count: 4 }
      - { piece: sofa, count: 3 }
      - { piece: table }
      - { piece: bookcase }
      - { piece: picture, count: 2 }
  hall:
    tileset: hall
    floor: [FLOOR0_2, FLAT5_1]
    ceiling: [FLAT19]
    wall: [BRICK7, BRICK12]
    light: [176, 192]
    furniture:
      - { piece: carpet, place: middle }
      - { piece: table, place: rows, gap: 3 }
      - { piece: lamp, place: corner, count: 4 }
      - { piece: bookcase, count: 3 }
      - { piece: sofa, count: 2 }
  main-hall:
    tileset: hall
    floor: [FLAT5_1]
    ceiling: [CEIL1_1]
    wall: [PANCASE2]
    light: [192]
    furniture:
      - { piece: carpet, place: middle }
      - { piece: candelabra, place: corner, count: 4 }
      - { piece: bookcase, count: 4 }
      - { piece: table, count: 4 }
      - { piece: ceiling-lamp, place: rows, gap: 5 }
      - { piece: banner, count: 6 }
  corridor:
    tileset: corridor
    floor: [FLOOR0_2]
    ceiling: [FLAT19]
    wall: [PANEL6]
    light: [144, 160]
    runner: { flat: FLAT5_3, look: runner }
    furniture:
      - { piece: ceiling-lamp, place: aisle, gap: 6 }
      - { piece: bench, chance: 0.6 }
  bedroom:
    tileset: bedroom
    floor: [FLAT5_1, FLAT5_5, FLOOR0_2]
    ceiling: [FLAT19, FLAT18]
    wall: [STUCCO1, PANEL7, STUCCO, BRICK12]
    light: [160, 176, 192, 192]
    furniture:
      - { piece: rug, place: middle }
      - { piece: [bed, blue-bed], place: corner, count: 2 }
      - { piece: desk }
      - { piece: [wardrobe, wardrobe, bookcase] }
      - { piece: lamp }
      - { piece: picture, chance: 0.3 }
  dormitory:
    tileset: bedroom
    floor: [FLOOR0_2]
    ceiling: [FLAT19]
    wall: [STUCCO1, BRICK12]
    light: [176, 192]
    furniture:
      - { piece: rug, place: middle }
      - { piece: [bed, blue-bed], place: corner, count: 4 }
      - { piece: wardrobe }
      - { piece: desk }
      - { piece: lamp, count: 2 }
  washroom:
    tileset: washroom
    floor: [FLAT20]
    ceiling: [FLAT19]
    wall: [GRAY5]
    light: [192, 224]
    furniture:
      - { piece: bath, place: corner, count: 2 }
      - { piece: basin, count: 3 }
  canteen:
    tileset: washroom
    floor: [FLAT8]
    ceiling: [FLAT19]
    wall: [BRICK12]
    light: [192]
    furniture:
      - { piece: rug, place: middle }
      - { piece: table, place: corner, count: 3 }
      - { piece: basin }
doors: { narrow: PANEL2, wide: WOOD3, frame: WOODVERT, sill: FLAT5_2 }
windows: { above: BRWINDOW }
grounds: { hedge: ZIMMER1, railings: MIDBARS3 }
monsters:
  - { type: 3004, weight: 4, supply: 2014 } # zombieman, health bonus
  - { type: 9, weight: 2, supply: 2011 } # shotgun guy, stimpack
  - { type: 3001, weight: 4, supply: 2008 } # imp, shells
  - { type: 3002, weight: 1, supply: 2008 } # demon, shells
  - { type: 65, weight: 2, from: 2, supply: 2012 } # chaingunner, medikit
  - { type: 66, weight: 1, from: 3, supply: 2049 } # revenant, box of shells
boss: 3003 # baron
prizes:
  treasure: [82, 2002, 2013] # super shotgun, chaingun, soulsphere
  shop: [8, 2019] # backpack, blue armour
  combat: [2001, 2018, 2012, 2049] # shotgun, green armour, medikit, box of shells
---
kind: hostel-theme
id: concrete
extends: college
rooms:
  street: { wall: [GRAY1], floor: [CEIL5_1] }
  lawn: { wall: [GRAY1], tileset: concrete-lawn }
  garden: { wall: [GRAY1], tileset: concrete-lawn }
  lobby: { floor: [FLAT3], ceiling: [FLAT19], wall: [BRICK12] }
  hall: { floor: [FLOOR0_5, FLAT8], ceiling: [FLAT19], wall: [BRICK12, GRAY1] }
  main-hall: { floor: [FLOOR0_2], ceiling: [FLAT19], wall: [BRICK11] }
  corridor: { tileset: concrete-corridor, floor: [FLAT3], ceiling: [FLAT19], wall: [GRAY5], runner: { flat: FLAT14 } }
  bedroom: { floor: [FLOOR0_1, FLAT5_4], ceiling: [FLAT19], wall: [STUCCO, BRICK12, GRAY1] }
doors: { narrow: WOOD6, wide: WOOD3, frame: GRAY1, sill: FLAT1 }
windows: { above: MODWALL4 }
---
kind: hostel-theme
id: lodge
extends: college
rooms:
  street: { wall: [BSTONE2], floor: [RROCK12], light: [192] }
  lawn: { wall: [BSTONE2], tileset: lodge-lawn, light: [192], runner: { flat: FLAT1_2 } }
  garden: { wall: [BSTONE2], tileset: lodge-lawn, light: [192, 192] }
  lobby: { floor: [FLAT1_1], ceiling: [CEIL1_1], wall: [STUCCO3], light: [192] }
  hall: { floor: [FLAT5_2], ceiling: [CEIL1_1], wall: [WOOD12, BRICK6] }
  main-hall: { floor: [FLAT1_1], wall: [BRICK6] }
  corridor: { tileset: lodge-corridor, ceiling: [CEIL1_1], wall: [PANEL7], runner: { flat: DEM1_5 } }
  bedroom: { floor: [FLAT5_1, FLOOR0_2], ceiling: [CEIL1_1, FLAT19], wall: [WOOD12, STUCCO3, PANCASE2] }
  dormitory: { ceiling: [CEIL1_1], wall: [WOOD12] }
doors: { narrow: WOODMET1, wide: WOOD10 }
windows: { above: BSTONE3 }
grounds: { hedge: ZIMMER2 }
