kind: sprite
id: door-north
width: 8
height: 17
palette:
  { k: "#0b0a12", K: "#171525", d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55", Y: "#ffe68a" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [2] }
  before: { frames: [3] }
  after: { frames: [4] }
rows: |
  TTTTTTTT TTTTTTTT TTTTTTTT ..Tt.... ....tT..
  tttttttt tttttttt tttttttt .dTt.... ....tTd.
  dddddddd dddddddd dddddddd .dTt.... ....tTd.
  kkkkkkkk tttttttd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk twwwwwtd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk twtttwtd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk twtttwtd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk twtttwtd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk twwwwwtd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk tttttYtd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk tttttYtd kkkkkkkk .dTt.... ....tTd.
  kkkkkkkk twwwwwtd kkkkkkkk .dTt.... ....tTd.
  KKKKKKKK twtttwtd KKKKKKKK .dTt.... ....tTd.
  KKKKKKKK twtttwtd KKKKKKKK .dTt.... ....tTd.
  dddddddd twtttwtd dddddddd .dTt.... ....tTd.
  dddddddd twwwwwtd dddddddd .dTt.... ....tTd.
  wwwwwwww tttttttd wwwwwwww .dTt.... ....tTd.
---
kind: sprite
id: gate
width: 8
height: 17
palette:
  { a: "#8a7a5e", e: "#5c5042", Y: "#ffe68a", g: "#1f3d28", s: "#565a6b", S: "#7b8090", L: "#a9b0bd" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [2] }
  before: { frames: [3] }
  after: { frames: [4] }
rows: |
  gggggggg gggggggg gggggggg .YYY.... ....YYY.
  gggggggg gLgggLgg gggggggg .YYY.... ....YYY.
  gggggggg gLgggLgg gggggggg LLLLL... ...LLLLL
  gggggggg gLgggLgg gggggggg eaaae... ...eaaae
  gggggggg SSSSSSSS gggggggg eaaae... ...eaaae
  gggggggg gLgggLgg gggggggg eaaae... ...eaaae
  gggggggg gLgggLgg gggggggg eaaae... ...eaaae
  gggggggg gLgggLgg gggggggg eeeee... ...eeeee
  gggggggg gLgggLgg gggggggg eaaae... ...eaaae
  gggggggg gLgggLgg gggggggg eaaae... ...eaaae
  gggggggg gLgggLgg gggggggg eaaae... ...eaaae
  gggggggg gLgggLgg gggggggg eaaae... ...eaaae
  ssssssss gLgggLgg ssssssss eeeee... ...eeeee
  ssssssss SSSSSSSS ssssssss eaaae... ...eaaae
  ssssssss gLgggLgg ssssssss eaaae... ...eaaae
  ssssssss gLgggLgg ssssssss eaaae... ...eaaae
  ssssssss gLgggLgg ssssssss eeeee... ...eeeee
---
kind: sprite
id: door-south
width: 8
height: 8
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [2] }
  before: { frames: [3] }
  after: { frames: [4] }
rows: |
  tttttttt TTTTTTTw tttttttt .TTT.... ....TTT.
  tttttttt tttttttw tttttttt .ttt.... ....ttt.
  wwwwwwww tttttttw wwwwwwww .ttt.... ....ttt.
  wwwwwwww tttttttw wwwwwwww .ttt.... ....ttt.
  dddddddd tttttttw dddddddd .ttt.... ....ttt.
  dddddddd dddddddd dddddddd .ttt.... ....ttt.
  kkkkkkkk kkkkkkkk kkkkkkkk .ddd.... ....ddd.
  kkkkkkkk kkkkkkkk kkkkkkkk ........ ........
---
kind: sprite
id: door-west
width: 8
height: 8
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [2] }
  before: { frames: [3] }
  after: { frames: [4] }
rows: |
  kkddwwtt kkdttttT kkddwwtt ........ ........
  kkddwwtt kkdttttT kkddwwtt .dtttttT ........
  kkddwwtt kkdttttT kkddwwtt .dtttttT ........
  kkddwwtt kkdttttT kkddwwtt .dtttttT ........
  kkddwwtt kkdttttT kkddwwtt ........ .dtttttT
  kkddwwtt kkdttttT kkddwwtt ........ .dtttttT
  kkddwwtt kkdttttT kkddwwtt ........ .dtttttT
  kkddwwtt kkdwwwww kkddwwtt ........ ........
---
kind: sprite
id: door-east
width: 8
height: 8
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a", T: "#c08d55" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [2] }
  before: { frames: [3] }
  after: { frames: [4] }
rows: |
  ttwwddkk Tttttdkk ttwwddkk ........ ........
  ttwwddkk Tttttdkk ttwwddkk Ttttttd. ........
  ttwwddkk Tttttdkk ttwwddkk Ttttttd. ........
  ttwwddkk Tttttdkk ttwwddkk Ttttttd. ........
  ttwwddkk Tttttdkk ttwwddkk ........ Ttttttd.
  ttwwddkk Tttttdkk ttwwddkk ........ Ttttttd.
  ttwwddkk Tttttdkk ttwwddkk ........ Ttttttd.
  ttwwddkk wwwwwdkk ttwwddkk ........ ........
---
kind: sprite
id: door-arrow
width: 8
height: 8
palette: { y: "#ffb545", Y: "#ffe68a" }
light: { color: "#ffd8a0", radius: 26, glow: 0.08 }
animations:
  north: { frames: [0] }
  east: { frames: [1] }
  south: { frames: [2] }
  west: { frames: [3] }
rows: |
  ........ ........ ........ ........
  ........ ...Y.... ........ ....Y...
  ...YY... ...yY... ........ ...Yy...
  ..YyyY.. ....yY.. .Yy..yY. ..Yy....
  .Yy..yY. ....yY.. ..YyyY.. ..Yy....
  ........ ...yY... ...YY... ...Yy...
  ........ ...Y.... ........ ....Y...
  ........ ........ ........ ........
---
kind: sprite
id: padlock
width: 8
height: 8
anchor: { x: 4, y: 9 }
palette:
  { k: "#0b0a12", r: "#862036", R: "#c23c44", u: "#3a7fc4", c: "#8fd4e8", y: "#ffb545", Y: "#ffe68a",
    L: "#a9b0bd" }
light: { color: "#a9b0bd", radius: 14, glow: 0.1 }
animations:
  blue: { frames: [0] }
  red: { frames: [1] }
  yellow: { frames: [2] }
rows: |
  ..LLLL.. ..LLLL.. ..LLLL..
  .Lk..kL. .Lk..kL. .Lk..kL.
  .L....L. .L....L. .L....L.
  kcccccck kRRRRRRk kYYYYYYk
  kuukkuuk krrkkrrk kyykkyyk
  kuukkuuk krrkkrrk kyykkyyk
  kuuuuuuk krrrrrrk kyyyyyyk
  .kkkkkk. .kkkkkk. .kkkkkk.
---
kind: sprite
id: room-key
width: 11
height: 5
palette: { r: "#862036", R: "#c23c44", u: "#3a7fc4", c: "#8fd4e8", y: "#ffb545", Y: "#ffe68a" }
light: { color: "#f0ead6", radius: 22, glow: 0.25 }
animations:
  blue: { frames: [0] }
  red: { frames: [1] }
  yellow: { frames: [2] }
rows: |
  .ccc....... .RRR....... .YYY.......
  cu.uccccccc Rr.rRRRRRRR Yy.yYYYYYYY
  cu.uuuuuuuu Rr.rrrrrrrr Yy.yyyyyyyy
  .uuu...u.uu .rrr...r.rr .yyy...y.yy
  .......u..u .......r..r .......y..y
---
kind: sprite
id: cellar-steps
width: 16
height: 16
anchor: { x: 8, y: 12 }
palette:
  { k: "#0b0a12", K: "#171525", d: "#3d2620", w: "#643d29", t: "#96623a", R: "#c23c44", i: "#2b2b3a",
    s: "#565a6b", S: "#7b8090", L: "#a9b0bd" }
light: { color: "#8fd4e8", radius: 34, glow: 0.1 }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
rows: |
  SSSSSSSSSSSSSSSS SSSSSSSSSSSSSSSS
  SLLLLLLLLLLLLLLS StttwttddttwtttS
  SkkkkkkkkkkkkkkS StttwttddttwtttS
  SkkkkkkkkkkkkkkS StttwttddttwtttS
  SkkkkkkkkkkkkkkS SiiiiiiiiiiiiiiS
  SkkkkkkkkkkkkkkS StttwttddttwtttS
  SkKKKKKKKKKKKKkS StttwttddttwtttS
  SkKKKKKKKKKKKKkS StttwtRRRRtwtttS
  SkiiiiiiiiiiiikS StttwtRRRRtwtttS
  SkiiiiiiiiiiiikS StttwttddttwtttS
  SksssssssssssskS StttwttddttwtttS
  SksssssssssssskS SiiiiiiiiiiiiiiS
  SkSSSSSSSSSSSSkS StttwttddttwtttS
  SkSSSSSSSSSSSSkS StttwttddttwtttS
  SkLLLLLLLLLLLLkS StttwttddttwtttS
  SSSSSSSSSSSSSSSS SSSSSSSSSSSSSSSS
