kind: sprite
id: tree
width: 20
height: 28
anchor: { x: 6, y: 28 }
palette:
  { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", R: "#c23c44", g: "#1f3d28", G: "#2f5c33",
    h: "#3a6e39", H: "#5c9447", x: "#0b0a1280" }
rows: |
  .......kkkkkk....... .......kkkkkk.......
  .....kkGgggggkk..... .....kkgggggGkk.....
  ...kkGhHhGhhhggkk... ...kkhhHhhhhhggkk...
  ..kkHHHHHHHHhhggkk.. ..kkHRHHHHHhGGggkk..
  .kkhhHHHHHHHhhhGgkk. .kkHHHHHHHHHhhhggkk.
  .khHHHHHHHHHhHGhggk. .khHHHHHHHHHhGhhggk.
  .khHHHHHHHHHHhhhggk. .kRhHHHHHHRHhhGhggk.
  kgHHHHHHHHHHhhhhgggk kghHHhHHHHHhRhGhggGk
  kghGHHHhHHHhhhhhgGgk kghGHHHHHHHhhhhhgggk
  kghhhhhHhhGhhhhhgggk kgGhhhGHhhGhhHhhgggk
  kgHhhhhhhhhGhGhhgggk kgRhhhGhhhGhhhhhgggk
  kgghhhhhhhhhhhGggggk kggRGhhGhhhhhHhggggk
  .kgghGhhhhhhGhggggk. .kgghhHhhhhGhhgGggk.
  .kggghhhhhhhhgggggk. .kggghhhhhhGhgggGgk.
  .kkgggggggggggGggkk. .kkgGggggggggggggkk.
  ..kkgggggggggGGGkk.. ..kkgggGGgGggggGkk..
  ...kkggggggGgggkk... ...kkggggggggggkk...
  .....kkggggggkk..... .....kkggggggkk.....
  .......kkkkkk....... .......kkkkkk.......
  .......dtwwwd....... .......dtwwwd.......
  .......dtwwwd....... .......dtwwwd.......
  .......dtwwwd....... .......dtwwwd.......
  ......xdtwwwdx...... ......xdtwwwdx......
  ...xxxxdtwwwdxxxx... ...xxxxdtwwwdxxxx...
  ..xxxxxdwwwwdxxxxx.. ..xxxxxdwwwwdxxxxx..
  ..xxxxxddddddxxxxx.. ..xxxxxddddddxxxxx..
  ...xxxxxxxxxxxxxx... ...xxxxxxxxxxxxxx...
  ......xxxxxxxx...... ......xxxxxxxx......
---
kind: sprite
id: sapling
width: 8
height: 16
anchor: { x: 4, y: 16 }
palette: { w: "#643d29", g: "#1f3d28", h: "#3a6e39", H: "#5c9447", x: "#0b0a1280" }
rows: |
  ..gggg..
  .gHHHHg.
  .HHHhHg.
  gHHHHHHg
  gHHHHhHg
  gHHHHhgg
  gHHHHhgg
  .gHHHgg.
  .gggggg.
  ..gggg..
  ...ww...
  ...ww...
  ...ww...
  ...ww...
  .xxwwxx.
  .xxxxxx.
---
kind: sprite
id: bush
width: 8
height: 9
anchor: { x: 4, y: 9 }
palette: { g: "#1f3d28", h: "#3a6e39", H: "#5c9447", x: "#0b0a1280", o: "#e58aa8" }
rows: |
  ..gggg.. ..gggg..
  .HHHHHg. .hHHHHg.
  gHHHHhHg gHHHHhhg
  gHHhHHHg gHHHhoHg
  ghHHHHgg goohHhgg
  gghHHHgg ggoHHHgg
  .gggggg. .gggggg.
  xxggggxx xxggggxx
  .xxxxxx. .xxxxxx.
---
kind: sprite
id: bench-north
width: 16
height: 10
anchor: { x: 4, y: 10 }
palette: { w: "#643d29", t: "#96623a", T: "#c08d55", i: "#2b2b3a", x: "#0b0a1280" }
rows: |
  .TTTTTTTTTTTTTT.
  .i............i.
  .itttttttttttti.
  .i............i.
  TTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTT
  wwwwwwwwwwwwwwww
  .i............i.
  .ixxxxxxxxxxxxi.
  ................
---
kind: sprite
id: bench-south
width: 16
height: 9
anchor: { x: 4, y: 9 }
palette: { t: "#96623a", T: "#c08d55", i: "#2b2b3a", x: "#0b0a1280" }
rows: |
  ................
  tttttttttttttttt
  tttttttttttttttt
  TTTTTTTTTTTTTTTT
  .i............i.
  TTTTTTTTTTTTTTTT
  .i............i.
  .i............i.
  .ixxxxxxxxxxxxi.
---
kind: sprite
id: bench-west
width: 8
height: 18
anchor: { x: 4, y: 18 }
palette: { d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55", i: "#2b2b3a" }
rows: |
  .T......
  .Td.....
  .Td.....
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .TdTTtT.
  .idwwww.
  .i....i.
  .i....i.
---
kind: sprite
id: bench-east
width: 8
height: 18
anchor: { x: 4, y: 18 }
palette: { d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55", i: "#2b2b3a" }
rows: |
  ......T.
  .....dT.
  .....dT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .TtTTdT.
  .wwwwdi.
  .i....i.
  .i....i.
---
kind: sprite
id: pond
width: 32
height: 32
anchor: { x: 4, y: 32 }
palette:
  { k: "#0b0a12", K: "#171525", n: "#23407a", u: "#3a7fc4", H: "#5c9447", s: "#565a6b", L: "#a9b0bd",
    o: "#e58aa8" }
rows: |
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  kLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLk
  kLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLk
  kLLssssssssssssssssssssssssssLLk
  kLLsKKKKKKKKKKKKKKKKKKKKKKKKsLLk
  kLLsKKKKKKKKKKKKKKKKKKKKKKKKsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnuuuunnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnuuuunnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnHHnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnHHoHnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnHHHHnnnnsLLk
  kLLsnnnnnnnnnnuuuunnnHHnnnnnsLLk
  kLLsnnnHHHHnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnHHHHnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnuuuunnnsLLk
  kLLsnnnnuuuunnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLsnnnnnnnnnnnnnnnnnnnnnnnnsLLk
  kLLssssssssssssssssssssssssssLLk
  kLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLk
  kLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLk
  kssssssssssssssssssssssssssssssk
  kssssssssssssssssssssssssssssssk
  kssssssssssssssssssssssssssssssk
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
---
kind: sprite
id: lamp-post
width: 8
height: 16
anchor: { x: 4, y: 16 }
palette: { W: "#f0ead6", Y: "#ffe68a", i: "#2b2b3a", s: "#565a6b", x: "#0b0a1280" }
light: { color: "#ffd9a0", radius: 70, glow: 0.25 }
rows: |
  ...ii...
  ..iiii..
  .iYWWYi.
  .iYWWYi.
  ..iYYi..
  ...ii...
  ...si...
  ...si...
  ...si...
  ...si...
  ...si...
  ...si...
  ...si...
  ...si...
  ..ssii..
  .xiiiix.
---
kind: sprite
id: flowers
width: 8
height: 8
palette: { W: "#f0ead6", Y: "#ffe68a", H: "#5c9447", o: "#e58aa8" }
rows: |
  ........ ........ ........
  ........ ........ ........
  ........ ........ ........
  ..W..... ..Y..... ..o.....
  ..H..... ..H..... ..H.....
  .....W.. .....Y.. .....o..
  .....H.. .....H.. .....H..
  ........ ........ ........
