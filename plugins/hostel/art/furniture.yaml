kind: sprite
id: desk-north
width: 16
height: 11
anchor: { x: 4, y: 11 }
palette: { k: "#0b0a12", w: "#643d29", T: "#c08d55", W: "#f0ead6", n: "#23407a", Y: "#ffe68a" }
rows: |
  kkkkkkkkkkkkkkkk
  kTTTTTTTTTTTTTTk
  kTWWWWTTTTnnnTTk
  kTWWWWTTTTnnnTTk
  kTWWWWTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kwwwwwwwwwwwwwwk
  kwkkkkkkwwwYYwwk
  kwkkkkkkwwwwwwwk
  kwkkkkkkwwwwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: desk-south
width: 16
height: 11
anchor: { x: 4, y: 11 }
palette: { k: "#0b0a12", w: "#643d29", T: "#c08d55", W: "#f0ead6", r: "#862036" }
rows: |
  kkkkkkkkkkkkkkkk
  kTTTTTTTTTTTTTTk
  kTTrrrTTTWWWWTTk
  kTTrrrTTTWWWWTTk
  kTTTTTTTTWWWWTTk
  kTTTTTTTTTTTTTTk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: desk-west
width: 8
height: 19
anchor: { x: 4, y: 19 }
palette: { k: "#0b0a12", w: "#643d29", T: "#c08d55", W: "#f0ead6", n: "#23407a" }
rows: |
  kkkkkkkk
  kTTTTTTk
  kTTTTTTk
  kTWWWTTk
  kTWWWTTk
  kTWWWTTk
  kTWWWTTk
  kTTTTTTk
  kTTTTTTk
  kTTnnTTk
  kTTnnTTk
  kTTnnTTk
  kTTTTTTk
  kTTTTTTk
  kwwwwwwk
  kwwwwwwk
  kwkkkkwk
  kwkkkkwk
  kkkkkkkk
---
kind: sprite
id: desk-east
width: 8
height: 19
anchor: { x: 4, y: 19 }
palette: { k: "#0b0a12", w: "#643d29", T: "#c08d55", W: "#f0ead6", n: "#23407a" }
rows: |
  kkkkkkkk
  kTTTTTTk
  kTTTTTTk
  kTTWWWTk
  kTTWWWTk
  kTTWWWTk
  kTTWWWTk
  kTTTTTTk
  kTTTTTTk
  kTTnnTTk
  kTTnnTTk
  kTTnnTTk
  kTTTTTTk
  kTTTTTTk
  kwwwwwwk
  kwwwwwwk
  kwkkkkwk
  kwkkkkwk
  kkkkkkkk
---
kind: sprite
id: wardrobe-north
width: 16
height: 18
anchor: { x: 4, y: 18 }
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", Y: "#ffe68a" }
rows: |
  kkkkkkkkkkkkkkkk
  kttttttttttttttk
  kttttttttttttttk
  kttttttttttttttk
  kwwwwwwwwwwwwwwk
  kwddddddddddddwk
  kwdttttddttttdwk
  kwdttttddttttdwk
  kwdttttddttttdwk
  kwdttttddttttdwk
  kwdtttYddYtttdwk
  kwdttttddttttdwk
  kwdttttddttttdwk
  kwdttttddttttdwk
  kwdttttddttttdwk
  kwddddddddddddwk
  kwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: wardrobe-south
width: 16
height: 13
anchor: { x: 4, y: 13 }
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a" }
rows: |
  kkkkkkkkkkkkkkkk
  kttttttttttttttk
  kttttttttttttttk
  kttttttttttttttk
  kttttttttttttttk
  kddddddddddddddk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: wardrobe-west
width: 8
height: 23
anchor: { x: 4, y: 23 }
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55" }
rows: |
  kkkkkkkk
  kttttttk
  ktttttTk
  ktttttTk
  ktttttTk
  ktttttTk
  ktttttTk
  ktttttdk
  ktttttTk
  ktttttTk
  ktttttTk
  ktttttTk
  ktttttTk
  ktttttTk
  kwwwwwwk
  kwddddwk
  kwdwwdwk
  kwdwwdwk
  kwdwwdwk
  kwdwwdwk
  kwddddwk
  kwwwwwwk
  kkkkkkkk
---
kind: sprite
id: wardrobe-east
width: 8
height: 23
anchor: { x: 4, y: 23 }
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55" }
rows: |
  kkkkkkkk
  kttttttk
  kTtttttk
  kTtttttk
  kTtttttk
  kTtttttk
  kTtttttk
  kdtttttk
  kTtttttk
  kTtttttk
  kTtttttk
  kTtttttk
  kTtttttk
  kTtttttk
  kwwwwwwk
  kwddddwk
  kwdwwdwk
  kwdwwdwk
  kwdwwdwk
  kwdwwdwk
  kwddddwk
  kwwwwwwk
  kkkkkkkk
---
kind: sprite
id: bookcase-north
width: 16
height: 18
anchor: { x: 4, y: 18 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", V: "#bdb6a8", r: "#862036", R: "#c23c44", n: "#23407a",
    u: "#3a7fc4", y: "#ffb545", G: "#2f5c33" }
rows: |
  kkkkkkkkkkkkkkkk
  kttttttttttttttk
  kttttttttttttttk
  kwwwwwwwwwwwwwwk
  kwGkykkrkkkkkkwk
  kwGryVkrkrGVkkwk
  kwGryVkrkrGVkkwk
  kwwwwwwwwwwwwwwk
  kwRkkrrGGrunkRwk
  kwRuGrrGGrunkRwk
  kwRuGrrGGrunkRwk
  kwwwwwwwwwwwwwwk
  kwGGryRuknrkknwk
  kwGGryRuRnrGunwk
  kwGGryRuRnrGunwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: bookcase-south
width: 16
height: 13
anchor: { x: 4, y: 13 }
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a" }
rows: |
  kkkkkkkkkkkkkkkk
  kttttttttttttttk
  kttttttttttttttk
  kttttttttttttttk
  kwwwwwwwwwwwwwwk
  kwwwwdwwwwdwwwwk
  kwwwwdwwwwdwwwwk
  kwwwwdwwwwdwwwwk
  kwwwwdwwwwdwwwwk
  kwwwwdwwwwdwwwwk
  kwwwwdwwwwdwwwwk
  kwwwwdwwwwdwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: bookcase-west
width: 8
height: 23
anchor: { x: 4, y: 23 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", V: "#bdb6a8", r: "#862036", R: "#c23c44", u: "#3a7fc4",
    G: "#2f5c33" }
rows: |
  kkkkkkkk
  kttttttk
  kttttrrk
  kttttkkk
  kttttGGk
  kttttrrk
  kttttGGk
  kttttVVk
  kttttuuk
  kttttrrk
  kttttkkk
  kttttRRk
  kttttuuk
  kttttttk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kkkkkkkk
---
kind: sprite
id: bookcase-east
width: 8
height: 23
anchor: { x: 4, y: 23 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", V: "#bdb6a8", r: "#862036", R: "#c23c44", u: "#3a7fc4",
    G: "#2f5c33" }
rows: |
  kkkkkkkk
  kttttttk
  krrttttk
  kkkttttk
  kGGttttk
  krrttttk
  kGGttttk
  kVVttttk
  kuuttttk
  krrttttk
  kkkttttk
  kRRttttk
  kuuttttk
  kttttttk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kwwwwwwk
  kkkkkkkk
---
kind: sprite
id: sofa-north
width: 24
height: 12
anchor: { x: 4, y: 12 }
palette: { k: "#0b0a12", m: "#4a1428", r: "#862036", R: "#c23c44" }
rows: |
  kkkkkkkkkkkkkkkkkkkkkkkk
  kRRRRRRRRRRRRRRRRRRRRRRk
  krrrrrrrrmrrrrrmrrrrrrrk
  krrrrrrrrmrrrrrmrrrrrrrk
  krrmmmmmmmmmmmmmmmmmmrrk
  krrRRRRRRmRRRRRmRRRRRrrk
  krrRRRRRRmRRRRRmRRRRRrrk
  krrRRRRRRmRRRRRmRRRRRrrk
  krrRRRRRRmRRRRRmRRRRRrrk
  krrrrrrrrrrrrrrrrrrrrrrk
  kmmmmmmmmmmmmmmmmmmmmmmk
  kkkkkkkkkkkkkkkkkkkkkkkk
---
kind: sprite
id: sofa-south
width: 24
height: 11
anchor: { x: 4, y: 11 }
palette: { k: "#0b0a12", m: "#4a1428", r: "#862036", R: "#c23c44" }
rows: |
  kkkkkkkkkkkkkkkkkkkkkkkk
  krrRRRRRRRRRRRRRRRRRRrrk
  krrRRRRRRRRRRRRRRRRRRrrk
  krrRRRRRRRRRRRRRRRRRRrrk
  krrmmmmmmmmmmmmmmmmmmrrk
  kRRRRRRRRRRRRRRRRRRRRRRk
  krrrrrrrrrrrrrrrrrrrrrrk
  krrrrrrrrrrrrrrrrrrrrrrk
  krrrrrrrrrrrrrrrrrrrrrrk
  kmmmmmmmmmmmmmmmmmmmmmmk
  kkkkkkkkkkkkkkkkkkkkkkkk
---
kind: sprite
id: sofa-west
width: 8
height: 27
anchor: { x: 4, y: 27 }
palette: { k: "#0b0a12", m: "#4a1428", r: "#862036", R: "#c23c44" }
rows: |
  kkkkkkkk
  krrrrrrk
  krrrrrrk
  krrmrrrk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmmmmk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmmmmk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrmRRRk
  krrrrrrk
  krrrrrrk
  krrrrrrk
  kmmmmmmk
  kmmmmmmk
  kkkkkkkk
---
kind: sprite
id: sofa-east
width: 8
height: 27
anchor: { x: 4, y: 27 }
palette: { k: "#0b0a12", m: "#4a1428", r: "#862036", R: "#c23c44" }
rows: |
  kkkkkkkk
  krrrrrrk
  krrrrrrk
  krrrmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kmmmmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kmmmmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  kRRRmrrk
  krrrrrrk
  krrrrrrk
  krrrrrrk
  kmmmmmmk
  kmmmmmmk
  kkkkkkkk
---
kind: sprite
id: counter-north
width: 32
height: 20
anchor: { x: 4, y: 20 }
palette:
  { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55", W: "#f0ead6", r: "#862036",
    y: "#ffb545", Y: "#ffe68a" }
rows: |
  kkkkkkkddddddddddddddddddkkkkkkk
  kTTTTTkddddddrrrrrrddddddkTTTTTk
  kTTTTTkddddddrrrrrrddddddkTTTTTk
  kTTTTTkddddddrrrrrrddddddkTTTTTk
  kTTTTTkddddddrrrrrrddddddkTTTTTk
  kTTTTTkddddddddddddddddddkTTTTTk
  kTTTTTkkkkkkkkkkkkkkkkkkkkTTTTTk
  kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk
  kTTTTTTTTYTTTWWWWTTTTTTTTTTTTTTk
  kTTTTTTTyyyTTWWWWTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTWWWWTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwk
  kwddddddwddddddwddddddwddddddwwk
  kwdttttdwdttttdwdttttdwdttttdwwk
  kwddddddwddddddwddddddwddddddwwk
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
---
kind: sprite
id: counter-south
width: 32
height: 20
anchor: { x: 4, y: 20 }
palette:
  { k: "#0b0a12", d: "#3d2620", w: "#643d29", T: "#c08d55", W: "#f0ead6", r: "#862036", y: "#ffb545",
    Y: "#ffe68a" }
rows: |
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk
  kTTTTTTTTYTTTWWWWTTTTTTTTTTTTTTk
  kTTTTTTTyyyTTWWWWTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTWWWWTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk
  kTTTTTkkkkkkkkkkkkkkkkkkkkTTTTTk
  kTTTTTkwwwwwwwwwwwwwwwwwwkTTTTTk
  kTTTTTkwwwwwwwwwwwwwwwwwwkTTTTTk
  kTTTTTkwwwwwwwwwwwwwwwwwwkTTTTTk
  kTTTTTkddddddddddddddddddkTTTTTk
  kTTTTTkddddddddddddddddddkTTTTTk
  kTTTTTkddddddrrrrrrddddddkTTTTTk
  kwwwwwkddddddrrrrrrddddddkwwwwwk
  kwwwwwkddddddrrrrrrddddddkwwwwwk
  kwwwwwkddddddrrrrrrddddddkwwwwwk
  kwwwwwkddddddddddddddddddkwwwwwk
  kwwwwwkddddddddddddddddddkwwwwwk
  kkkkkkkddddddddddddddddddkkkkkkk
---
kind: sprite
id: counter-west
width: 16
height: 36
anchor: { x: 4, y: 36 }
palette:
  { k: "#0b0a12", d: "#3d2620", w: "#643d29", T: "#c08d55", W: "#f0ead6", r: "#862036", y: "#ffb545",
    Y: "#ffe68a" }
rows: |
  kkkkkkkkkkkkkkkk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kkkkkkkkTTTTTTTk
  dddddddkTTTTTTTk
  dddddddkTTWWWTTk
  dddddddkTTWWWTTk
  dddddddkTTWWWTTk
  dddddddkTTWWWTTk
  dddddddkTTTTTTTk
  drrrrddkTTTTTTTk
  drrrrddkTTTTTTTk
  drrrrddkTTTTTTTk
  drrrrddkTTTTTTTk
  drrrrddkTTTYTTTk
  dddddddkTTyyyTTk
  dddddddkTTTTTTTk
  dddddddkTTTTTTTk
  dddddddkTTTTTTTk
  dddddddkTTTTTTTk
  dddddddkTTTTTTTk
  kkkkkkkkTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: counter-east
width: 16
height: 36
anchor: { x: 4, y: 36 }
palette:
  { k: "#0b0a12", d: "#3d2620", w: "#643d29", T: "#c08d55", W: "#f0ead6", r: "#862036", y: "#ffb545",
    Y: "#ffe68a" }
rows: |
  kkkkkkkkkkkkkkkk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTkkkkkkkk
  kTTTTTTTkddddddd
  kTTWWWTTkddddddd
  kTTWWWTTkddddddd
  kTTWWWTTkddddddd
  kTTWWWTTkddddddd
  kTTTTTTTkddddddd
  kTTTTTTTkddrrrrd
  kTTTTTTTkddrrrrd
  kTTTTTTTkddrrrrd
  kTTTTTTTkddrrrrd
  kTTTYTTTkddrrrrd
  kTTyyyTTkddddddd
  kTTTTTTTkddddddd
  kTTTTTTTkddddddd
  kTTTTTTTkddddddd
  kTTTTTTTkddddddd
  kTTTTTTTkddddddd
  kTTTTTTTkkkkkkkk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: table
width: 16
height: 19
anchor: { x: 4, y: 19 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", T: "#c08d55", W: "#f0ead6", R: "#c23c44", x: "#0b0a1280" }
rows: |
  .kkkkkkkkkkkkkk.
  .kttttttttttttk.
  .kttttttttttttk.
  .kkkkkkkkkkkkkk.
  kkkkkkkkkkkkkkkk
  kTTTTTTTTTTTTTTk
  kTTWWWTTRTTTTTTk
  kTTWWWTTRTTTTTTk
  kTTTTTTTTTWWWTTk
  kTTTTTTTTTWWWTTk
  kTTTTTTTTTTTTTTk
  kTTTTTTTTTTTTTTk
  kwwwwwwwwwwwwwwk
  kkkkkkkkkkkkkkkk
  .kkkkkkkkkkkkkk.
  .kttttttttttttk.
  .kttttttttttttk.
  .kkkkkkkkkkkkkk.
  ..xxxxxxxxxxxx..
---
kind: sprite
id: lamp
width: 8
height: 13
anchor: { x: 4, y: 13 }
palette: { d: "#3d2620", t: "#96623a", W: "#f0ead6", y: "#ffb545", Y: "#ffe68a", x: "#0b0a1280" }
light: { color: "#c89058", radius: 52, glow: 0.22, flicker: 0.04 }
rows: |
  ..YYYY..
  .YWWWWY.
  .YWWWWY.
  yYYYYYYy
  ...td...
  ...td...
  ...td...
  ...td...
  ...td...
  ...td...
  ..tttd..
  .xddddx.
  ..xxxx..
---
kind: sprite
id: basin
width: 8
height: 10
anchor: { x: 4, y: 10 }
palette:
  { k: "#0b0a12", W: "#f0ead6", V: "#bdb6a8", u: "#3a7fc4", c: "#8fd4e8", S: "#7b8090", L: "#a9b0bd",
    x: "#0b0a1280" }
rows: |
  ...LL...
  .kkSLkk.
  kWWWLWWk
  kWuccuWk
  kWuuuuWk
  kWWWWWWk
  .kVVVVk.
  ..kVVk..
  ..kVVk..
  .xxxxxx.
---
kind: sprite
id: bath
width: 16
height: 18
anchor: { x: 4, y: 18 }
palette:
  { k: "#0b0a12", W: "#f0ead6", V: "#bdb6a8", n: "#23407a", u: "#3a7fc4", c: "#8fd4e8", S: "#7b8090" }
rows: |
  kkkkkkkkkkkkkkkk
  kWWWWWWSSWWWWWWk
  kWWWWWWSSWWWWWWk
  kWWnnnnSSnnnnWWk
  kWWuuuuuuuuuuWWk
  kWWuuuuuuuuuuWWk
  kWWuucccuuuuuWWk
  kWWuuuuuuuuuuWWk
  kWWuuuuuuuuuuWWk
  kWWuuuuuuccuuWWk
  kWWuuuuuuuuuuWWk
  kWWuuuuuuuuuuWWk
  kWWWWWWWWWWWWWWk
  kWWWWWWWWWWWWWWk
  kVVVVVVVVVVVVVVk
  kVVVVVVVVVVVVVVk
  kVVVVVVVVVVVVVVk
  kkkkkkkkkkkkkkkk
---
kind: sprite
id: footprint
width: 1
height: 1
rows: |
  .
---
kind: sprite
id: belongings
width: 8
height: 8
palette:
  { k: "#0b0a12", t: "#96623a", T: "#c08d55", W: "#f0ead6", V: "#bdb6a8", n: "#23407a", u: "#3a7fc4" }
rows: |
  ........ ........ ........
  ...kk... ........ ........
  .kkkkkk. .uu.uu.. ..WWWW..
  .ktTTtk. .nu.nu.. ..WVVW..
  .ktTTtk. .nn.nn.. ..WWWW..
  .kkkkkk. ........ ..WVWW..
  ........ ........ ........
  ........ ........ ........
---
kind: sprite
id: pot-plant
width: 8
height: 8
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", T: "#c08d55", h: "#3a6e39", H: "#5c9447", x: "#0b0a1280" }
rows: |
  .H..H.h.
  ..HhHh..
  .hHHhHh.
  ..hhhh..
  ..ktTk..
  ..kwtk..
  ...kk...
  ..xxxx..
