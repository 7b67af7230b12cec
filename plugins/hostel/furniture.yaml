# A box is [x, y, width, depth] in map units, with y running from the piece's back to its front.
kind: furniture
id: bed
width: 2
depth: 3
look: bed
turns: true
blocks:
  - { box: [8, 0, 48, 4], top: 44, flat: CRATOP2, side: PANCASE2 }
  - { box: [8, 4, 48, 24], top: 24, flat: FLAT19, side: GRAY1 }
  - { box: [8, 28, 48, 60], top: 20, flat: FLAT5_3, side: REDWALL }
---
kind: furniture
id: blue-bed
extends: bed
look: blue-bed
blocks:
  - { box: [8, 0, 48, 4], top: 44, flat: CRATOP2, side: PANCASE2 }
  - { box: [8, 4, 48, 24], top: 24, flat: FLAT19, side: GRAY1 }
  - { box: [8, 28, 48, 60], top: 20, flat: FLAT14, side: COMPBLUE }
---
kind: furniture
id: desk
width: 2
look: desk
turns: true
blocks:
  - { box: [2, 0, 60, 28], top: 30, flat: CRATOP2, side: WOOD3 }
things: [{ type: 34, x: 12, y: 10 }]
---
kind: furniture
id: wardrobe
width: 2
tall: true
look: wardrobe
turns: true
blocks:
  - { box: [4, 0, 56, 24], top: 84, flat: FLAT5_2, side: WOOD3 }
---
kind: furniture
id: bookcase
width: 2
tall: true
look: bookcase
turns: true
blocks:
  - { box: [0, 0, 64, 16], top: 128, flat: FLAT5_2, side: PANCASE2 }
  - { box: [0, 14, 64, 2], side: PANBOOK }
---
kind: furniture
id: picture
width: 2
solid: false
tall: true
blocks:
  - { box: [0, 0, 64, 2], top: 128, flat: FLAT5_2, side: PANEL5 }
---
kind: furniture
id: banner
extends: picture
blocks:
  - { box: [0, 0, 64, 2], top: 128, flat: FLAT5_2, side: PANRED }
---
kind: furniture
id: lamp
look: lamp
things: [{ type: 2028, x: 16, y: 16 }]
---
kind: furniture
id: candelabra
look: lamp
things: [{ type: 35, x: 16, y: 16 }]
---
kind: furniture
id: sofa
width: 3
look: sofa
turns: true
blocks:
  - { box: [0, 0, 96, 32], top: 32, flat: FLAT5_3, side: REDWALL }
  - { box: [8, 8, 80, 24], top: 16, flat: FLAT5_3, side: REDWALL }
---
kind: furniture
id: counter
width: 4
depth: 2
look: counter
turns: true
blocks:
  - { box: [0, 0, 128, 56], top: 36, flat: CRATOP2, side: WOOD3 }
  - { box: [16, 0, 96, 32], top: 0 }
---
kind: furniture
id: table
width: 2
depth: 2
look: table
blocks:
  - { box: [0, 0, 64, 12], top: 16, flat: CRATOP2, side: PANCASE2 }
  - { box: [0, 18, 64, 28], top: 30, flat: FLAT19, side: GRAY1 }
  - { box: [0, 52, 64, 12], top: 16, flat: CRATOP2, side: PANCASE2 }
---
kind: furniture
id: basin
look: basin
blocks:
  - { box: [2, 0, 28, 24], top: 32, flat: FLAT23, side: SHAWN2 }
  - { box: [6, 4, 20, 16], top: 28, flat: FWATER1 }
---
kind: furniture
id: bath
width: 2
depth: 2
look: bath
blocks:
  - { box: [0, 0, 64, 64], top: 22, flat: FLAT23, side: SHAWN2 }
  - { box: [6, 6, 52, 52], top: 16, flat: FWATER1 }
---
kind: furniture
id: rug
width: 2
depth: 2
solid: false
look: rug
blocks:
  - { box: [0, 0, 64, 64], flat: FLAT5_3, drop: 4, ceiling: TLITE6_6, rim: METAL, glow: 40 }
---
kind: furniture
id: carpet
width: 6
depth: 6
solid: false
look: rug
blocks:
  - { box: [0, 0, 192, 192], flat: FLAT5_3, glow: 24 }
  - { box: [32, 32, 128, 128], drop: -32, ceiling: F_SKY1, glow: 64 }
---
kind: furniture
id: ceiling-lamp
width: 2
depth: 2
solid: false
blocks:
  - { box: [0, 0, 64, 64], drop: 4, ceiling: TLITE6_6, rim: METAL, glow: 40 }
---
kind: furniture
id: tree
width: 2
depth: 2
tall: true
look: tree
things: [{ type: 54, x: 32, y: 32 }]
---
kind: furniture
id: sapling
tall: true
look: sapling
things: [{ type: 43, x: 16, y: 16 }]
---
kind: furniture
id: bush
look: bush
blocks:
  - { box: [2, 2, 28, 28], top: 28, flat: GRASS2, side: ZIMMER1 }
---
kind: furniture
id: bench
width: 2
look: bench
turns: true
blocks:
  - { box: [0, 2, 64, 4], top: 34, flat: FLAT5_2, side: WOOD12 }
  - { box: [0, 6, 64, 18], top: 16, flat: FLAT5_2, side: WOOD12 }
---
kind: furniture
id: pond
width: 4
depth: 4
look: pond
blocks:
  - { box: [0, 0, 128, 128], top: 12, flat: FLAT1, side: GRAY1 }
  - { box: [12, 12, 104, 104], top: 4, flat: FWATER1, glow: 16 }
---
kind: furniture
id: lamp-post
tall: true
look: lamp-post
things: [{ type: 85, x: 16, y: 16 }]
