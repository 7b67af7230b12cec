kind: sprite
id: wallpaper
width: 16
height: 16
palette: { d: "#3d2620", w: "#643d29", t: "#96623a", a: "#8a7a5e", A: "#a3926f", e: "#5c5042" }
rows: |
  eeeeeeeeeeeeeeee
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  AAaaAAaaAAaaAAaa
  tttttttttttttttt
  wwwdwwwwwwwdwwww
  wwwdwwwwwwwdwwww
  wwwdwwwwwwwdwwww
  wwwdwwwwwwwdwwww
  dddddddddddddddd
---
kind: sprite
id: panelling
width: 16
height: 16
palette: { d: "#3d2620", w: "#643d29", t: "#96623a" }
rows: |
  dddddddddddddddd
  tttttttttttttttt
  wwwwwwwwwwwwwwww
  wddddddwwddddddw
  wdttttdwwdttttdw
  wdttttdwwdttttdw
  wdttttdwwdttttdw
  wdttttdwwdttttdw
  wdttttdwwdttttdw
  wddddddwwddddddw
  wwwwwwwwwwwwwwww
  tttttttttttttttt
  wwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwww
  dddddddddddddddd
---
kind: sprite
id: wall-tiles
width: 16
height: 16
palette: { u: "#3a7fc4", s: "#565a6b", S: "#7b8090", L: "#a9b0bd" }
rows: |
  ssssssssssssssss
  LLLSLLLSLLLSLLLS
  LLLSLLLSLLLSLLLS
  SSSSSSSSSSSSSSSS
  LLLSLLLSLLLSLLLS
  LLLSLLLSLLLSLLLS
  LLLSLLLSLLLSLLLS
  SSSSSSSSSSSSSSSS
  uuuuuuuuuuuuuuuu
  uuuuuuuuuuuuuuuu
  uuuuuuuuuuuuuuuu
  SSSSSSSSSSSSSSSS
  LLLSLLLSLLLSLLLS
  LLLSLLLSLLLSLLLS
  LLLSLLLSLLLSLLLS
  SSSSSSSSSSSSSSSS
---
kind: sprite
id: bricks
width: 16
height: 16
palette: { a: "#8a7a5e", A: "#a3926f", e: "#5c5042" }
rows: |
  aaaaaaaeaaaaaaae AAAAAAAeaaaaaaae AAAAAAAeaaaaaaae
  aaaaaaaeaaaaaaae AAAAAAAeaaaaaaae AAAAAAAeaaaaaaae
  aaaaaaaeaaaaaaae AAAAAAAeaaaaaaae AAAAAAAeaaaaaaae
  eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee
  aaaeAAAAAAAeaaaa aaaeaaaaaaaeaaaa aaaeaaaaaaaeaaaa
  aaaeAAAAAAAeaaaa aaaeaaaaaaaeaaaa aaaeaaaaaaaeaaaa
  aaaeAAAAAAAeaaaa aaaeaaaaaaaeaaaa aaaeaaaaaaaeaaaa
  eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee
  aaaaaaaeAAAAAAAe AAAAAAAeAAAAAAAe AAAAAAAeAAAAAAAe
  aaaaaaaeAAAAAAAe AAAAAAAeAAAAAAAe AAAAAAAeAAAAAAAe
  aaaaaaaeAAAAAAAe AAAAAAAeAAAAAAAe AAAAAAAeAAAAAAAe
  eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee
  aaaeAAAAAAAeaaaa aaaeAAAAAAAeaaaa aaaeAAAAAAAeaaaa
  aaaeAAAAAAAeaaaa aaaeAAAAAAAeaaaa aaaeAAAAAAAeaaaa
  aaaeAAAAAAAeaaaa aaaeAAAAAAAeaaaa aaaeAAAAAAAeaaaa
  eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee
---
kind: sprite
id: railings
width: 16
height: 16
palette:
  { a: "#8a7a5e", e: "#5c5042", g: "#1f3d28", G: "#2f5c33", i: "#2b2b3a", S: "#7b8090", L: "#a9b0bd" }
rows: |
  ggggggggGggGgggg
  gLgggLGggLgGgLgg
  gLigGLiggLiggLig
  SSSSSSSSSSSSSSSS
  gLiggLiggLiggLig
  gLiggLiGgLiggLig
  gLiggLiggLiggLiG
  gLiggLiggLiggLig
  gLiggLiggLigGLig
  gLiggLiggLiggLig
  GLiGgLiggLiggLig
  GLiggLiGgLiggLig
  LLLLLLLLLLLLLLLL
  aaaaaaaaaaaaaaaa
  aaaaaaaaaaaaaaaa
  eeeeeeeeeeeeeeee
---
kind: sprite
id: wall-top
width: 8
height: 8
palette: { i: "#2b2b3a" }
rows: |
  iiiiiiii
  iiiiiiii
  iiiiiiii
  iiiiiiii
  iiiiiiii
  iiiiiiii
  iiiiiiii
  iiiiiiii
---
kind: sprite
id: hedge
width: 8
height: 8
palette: { g: "#1f3d28", G: "#2f5c33", h: "#3a6e39" }
rows: |
  gggGGghg ggggggGG gggggggg GGgggggg
  gggggggg gggggggg ggggGGgg gggggggg
  hgGGgggg gggghggg GGgggggg gggggGGg
  gggggggg gggggggg gggggggg ghgggggg
  gGGggggg gggGhggg ggGGghgg gggggggg
  gggggggg gggggggg gggggggg ggGGgggg
  gggggggg gggggggg gggggggg hggggggg
  GGgggggg gGGggggg hggGGggg ggGGgggg
---
kind: sprite
id: night
width: 16
height: 16
palette: { k: "#0b0a12", K: "#171525" }
rows: |
  kkkkkkkkkkkkkkkk
  kkkkkkkkkkkkkkkk
  kkkkkkkkkkkkkkkk
  kkkkkkkkkkkkkkkk
  kkkkkkkkkKkkkkkk
  kkkkkkkkkkkkkkkk
  kkkkkkkkkkkkKkkk
  kkkkkkkkkkkkkkkk
  kkkkkkkkkkkkkkkk
  kkKkkkkkkkkkkkkk
  kkkkkkkkkkkkkkkK
  kkkkkkkkkkkkkkkk
  kkkkkkkkkkkkkkkk
  Kkkkkkkkkkkkkkkk
  kkkkkkkkkKkkkkkk
  kkkkkKkkkKkkKKkk
---
kind: sprite
id: rims
width: 8
height: 8
palette: { s: "#565a6b", S: "#7b8090" }
animations:
  north: { frames: [0] }
  east: { frames: [1] }
  south: { frames: [2] }
  west: { frames: [3] }
  north-east: { frames: [4] }
  south-east: { frames: [5] }
  south-west: { frames: [6] }
  north-west: { frames: [7] }
rows: |
  SSSSSSSS ......sS ........ Ss...... ......sS ........ ........ Ss......
  ssssssss ......sS ........ Ss...... ......ss ........ ........ ss......
  ........ ......sS ........ Ss...... ........ ........ ........ ........
  ........ ......sS ........ Ss...... ........ ........ ........ ........
  ........ ......sS ........ Ss...... ........ ........ ........ ........
  ........ ......sS ........ Ss...... ........ ........ ........ ........
  ........ ......sS ssssssss Ss...... ........ ......ss ss...... ........
  ........ ......sS SSSSSSSS Ss...... ........ ......sS Ss...... ........
---
kind: sprite
id: shadows
width: 8
height: 8
palette: { x: "#0b0a1280", z: "#0b0a1238" }
animations:
  north: { frames: [0] }
  east: { frames: [1] }
  west: { frames: [2] }
rows: |
  xxxxxxxx .......z xz......
  zzzzzzzz .......z xz......
  zzzzzzzz .......z xz......
  ........ .......z xz......
  ........ .......z xz......
  ........ .......z xz......
  ........ .......z xz......
  ........ .......z xz......
---
kind: sprite
id: window-north
width: 16
height: 12
anchor: { x: 4, y: 15 }
palette: { W: "#f0ead6", V: "#bdb6a8", r: "#862036", n: "#23407a", u: "#3a7fc4", c: "#8fd4e8" }
light: { color: "#6584b0", radius: 44, glow: 0.08 }
rows: |
  rrrWWWWWWWWWWrrr
  rrruuuuWWuuuurrr
  rrrccuuWWccuurrr
  rrruuuuWWuuuurrr
  rruuuuuWWuuuuurr
  rrWWWWWWWWWWWWrr
  rrnnnnnWWnnnnnrr
  rrnnnnnWWnnnnnrr
  rrnnnnnWWnnnnnrr
  .WnnnnnWWnnnnnW.
  .WWWWWWWWWWWWWW.
  VVVVVVVVVVVVVVVV
---
kind: sprite
id: window-south
width: 16
height: 4
anchor: { x: 4, y: 7 }
palette: { W: "#f0ead6", u: "#3a7fc4", c: "#8fd4e8" }
light: { color: "#6584b0", radius: 44, glow: 0.08 }
rows: |
  .WWWWWWWWWWWWWW.
  .WuccuuWWuccuuW.
  .WuuuuuWWuuuuuW.
  .WWWWWWWWWWWWWW.
---
kind: sprite
id: window-side
width: 4
height: 16
anchor: { x: 2, y: 8 }
palette: { W: "#f0ead6", u: "#3a7fc4", c: "#8fd4e8" }
light: { color: "#6584b0", radius: 44, glow: 0.08 }
rows: |
  ....
  WWWW
  WuuW
  WucW
  WucW
  WuuW
  WuuW
  WWWW
  WWWW
  WuuW
  WucW
  WucW
  WuuW
  WuuW
  WWWW
  ....
---
kind: sprite
id: lit-window-north
extends: window-north
palette: { n: "#e08a35", u: "#ffb545", c: "#ffe68a" }
light: { color: "#c08848" }
---
kind: sprite
id: lit-window-south
extends: window-south
palette: { n: "#e08a35", u: "#ffb545", c: "#ffe68a" }
light: { color: "#c08848" }
---
kind: sprite
id: lit-window-side
extends: window-side
palette: { n: "#e08a35", u: "#ffb545", c: "#ffe68a" }
light: { color: "#c08848" }
---
kind: sprite
id: sconce
width: 6
height: 6
anchor: { x: 3, y: 12 }
palette: { d: "#3d2620", t: "#96623a", W: "#f0ead6", y: "#ffb545", Y: "#ffe68a" }
light: { color: "#c89058", radius: 54, glow: 0.2, flicker: 0.05 }
rows: |
  ..YY..
  .YWWY.
  .YWWY.
  yYYYYy
  ..tt..
  ..td..
---
kind: sprite
id: picture
width: 8
height: 7
anchor: { x: 4, y: 14 }
palette:
  { k: "#0b0a12", d: "#3d2620", t: "#96623a", T: "#c08d55", W: "#f0ead6", m: "#4a1428", n: "#23407a",
    u: "#3a7fc4", Y: "#ffe68a", h: "#3a6e39" }
rows: |
  TTTTTTTT .TTTTTT. dddddddd ..dddd..
  TuuuuuuT .TmmmmT. dWWttttd .dWWWWd.
  TuuuuYuT .TmWWmT. dWWtYYYd .dWWkWd.
  TuuuuuuT .TmWWmT. dWWtYYYd dWWWkkWd
  ThhhhhhT .TnnnnT. dtttYYYd .dWWWWd.
  ThhhhhhT .TnnnnT. dttttttd .dWWWWd.
  TTTTTTTT .TTTTTT. dddddddd ..dddd..
---
kind: sprite
id: leaves
extends: rims
palette: { s: "#2f5c33", S: "#5c9447" }
