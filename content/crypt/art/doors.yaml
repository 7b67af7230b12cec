kind: sprite
id: door-north
width: 8
height: 19
palette:
  { k: "#0b0a12", K: "#171525", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4",
    f: "#2f2c46", d: "#3d2620", w: "#643d29", t: "#96623a", y: "#ffb545" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [2] }
  before: { frames: [3] }
  after: { frames: [4] }
rows: |
  ........ 55555555 ........ .5555555 5555555.
  55555555 44444444 55555555 k5444444 4444445k
  44444444 33333333 44444444 k4433333 3333344k
  33333333 11111111 33333333 k1111111 1111111k
  11111111 dddddddd 11111111 k54343.. ..34345k
  dwddwddw wwdwwdww kkkkkkkk k4433... ...3344k
  ktkktkkt twdtwdtw kkkkkkkk k221.... ....122k
  kkkkkkkk 44444444 kkkkkkkk k543.... ....345k
  kkkkkkkk 25222522 kkkkkkkk k443.... ....344k
  kkkkkkkk twdtwdtw kkkkkkkk k443.... ....344k
  kkkkkkkk twdtwdtw kkkkkkkk k221.... ....122k
  kkkkkkkk twdtyytw kkkkkkkk k543.... ....345k
  KKKKKKKK twdtydtw KKKKKKKK k443.... ....344k
  kkkkkkkk twdtwdtw kkkkkkkk k443.... ....344k
  11111111 44444444 11111111 k221.... ....122k
  KKKKKKKK 25222522 KKKKKKKK 5554.... ....4555
  ffffffff twdtwdtw ffffffff 4443.... ....3444
  11111111 wwdwwdww 11111111 4433.... ....3344
  22222222 dddddddd 22222222 1111.... ....1111
---
kind: sprite
id: door-south
width: 8
height: 18
anchor: { x: 4, y: 10 }
palette:
  { k: "#0b0a12", K: "#171525", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4",
    f: "#2f2c46", F: "#423f5f", d: "#3d2620", w: "#643d29", t: "#96623a", z: "#0b0a1238", x: "#0b0a1280",
    X: "#0b0a12c8" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [0] }
  before: { frames: [2] }
  after: { frames: [3] }
rows: |
  ........ tttttttt xxxxx... ...xxxxx
  ........ wwdwwdww 5555x... ...x5555
  22222222 44444444 5445x... ...x5445
  FFFFFFFF 25222522 5445x... ...x5445
  22222222 twdtwdtw 5555x... ...x5555
  11111111 twdtwdtw 3332x... ...x2333
  22222222 44444444 3332x... ...x2333
  ffffffff 25222522 2221x... ...x1222
  ffffffff wwdwwdww 3332x... ...x2333
  KKKKKKKK kkkkkkkk 3332x... ...x2333
  11111111 11111111 1111x... ...x1111
  11111111 11111111 xxxxz... ...zxxxx
  kkkkkkkk kkkkkkkk ........ ........
  KKKKKKKK KKKKKKKK ........ ........
  KKKKKKKK KKKKKKKK ........ ........
  kkkkkkkk kkkkkkkk ........ ........
  XXXXXXXX XXXXXXXX ........ ........
  xxxxxxxx xxxxxxxx ........ ........
---
kind: sprite
id: door-west
width: 16
height: 16
anchor: { x: 12, y: 16 }
palette:
  { k: "#0b0a12", K: "#171525", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4",
    f: "#2f2c46", d: "#3d2620", w: "#643d29", t: "#96623a", z: "#0b0a1238", x: "#0b0a1280", X: "#0b0a12c8" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [0] }
  before: { frames: [2] }
  after: { frames: [3] }
rows: |
  ................ ................ ................ ................
  ................ ................ ................ ................
  ................ ................ ................ ................
  ................ ................ .......x55555555 ................
  ................ ................ .......x54444445 ................
  ................ ................ .......x54444445 ................
  ................ ................ .......x55555555 ................
  ................ ................ .......x33333332 ................
  xXkKKk11Kff12222 xXkKKk11k4twt4kx .......x33333332 ................
  xXkKKk11Kff12222 xXkKKk11k5twt5kx .......x11111111 ................
  xXkKKk11Kff12222 xXkKKk11k4ddd4kx .......x33323332 ................
  xXkKKk11Kff12222 xXkKKk11k4twt4kx .......x22212221 ................
  xXkKKk11Kff12222 xXkKKk11k4twt4kx ........xxxxxxxx .......x55555555
  xXkKKk11Kff12222 xXkKKk11k5twt5kx ........zzzzzzzz .......x54444445
  xXkKKk11Kff12222 xXkKKk11k4ddd4kx ................ .......x54444445
  xXkkkkKKK111ff11 xXkkkkKKk4twt4kx ................ .......x55555555
---
kind: sprite
id: door-east
width: 16
height: 16
anchor: { x: 4, y: 16 }
palette:
  { k: "#0b0a12", K: "#171525", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4",
    f: "#2f2c46", d: "#3d2620", w: "#643d29", t: "#96623a", z: "#0b0a1238", x: "#0b0a1280", X: "#0b0a12c8" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
  archway: { frames: [0] }
  before: { frames: [2] }
  after: { frames: [3] }
rows: |
  ................ ................ ................ ................
  ................ ................ ................ ................
  ................ ................ ................ ................
  ................ ................ 55555555x....... ................
  ................ ................ 54444445x....... ................
  ................ ................ 54444445x....... ................
  ................ ................ 55555555x....... ................
  ................ ................ 23333333x....... ................
  22221ffK11kKKkXx xk4twt4k11kKKkXx 23333333x....... ................
  22221ffK11kKKkXx xk5twt5k11kKKkXx 11111111x....... ................
  22221ffK11kKKkXx xk4ddd4k11kKKkXx 23332333x....... ................
  22221ffK11kKKkXx xk4twt4k11kKKkXx 12221222x....... ................
  22221ffK11kKKkXx xk4twt4k11kKKkXx xxxxxxxx........ 55555555x.......
  22221ffK11kKKkXx xk5twt5k11kKKkXx zzzzzzzz........ 54444445x.......
  22221ffK11kKKkXx xk4ddd4k11kKKkXx ................ 54444445x.......
  11ff111KKKkkkkXx xk4twt4kKKkkkkXx ................ 55555555x.......
---
kind: sprite
id: lock
width: 8
height: 9
anchor: { x: 4, y: 10 }
light: { color: "#a5a6c4", radius: 14, glow: 0.1 }
palette:
  { k: "#0b0a12", 5: "#a5a6c4", t: "#96623a", m: "#4a1428", r: "#862036", R: "#d23c3c", y: "#ffb545",
    Y: "#ffe68a", n: "#23407a", u: "#3a7fc4", c: "#6fd6e8" }
animations:
  blue: { frames: [0] }
  red: { frames: [1] }
  yellow: { frames: [2] }
rows: |
  ..kkkk.. ..kkkk.. ..kkkk..
  .k5555k. .k5555k. .k5555k.
  .k5kk5k. .k5kk5k. .k5kk5k.
  kkkkkkkk kkkkkkkk kkkkkkkk
  kccccuuk kRRRRrrk kYYYYyyk
  kcukkuuk kRrkkrrk kYykkyyk
  kcuukunk kRrrkrmk kYyykytk
  kuuuunnk krrrrmmk kyyyyttk
  .kkkkkk. .kkkkkk. .kkkkkk.
---
kind: sprite
id: door-arrow
width: 8
height: 8
anchor: { x: 4, y: 8 }
light: { color: "#7fb4d8", radius: 30, glow: 0.12 }
palette: { u: "#3a7fc490", c: "#6fd6e8b0" }
animations:
  north: { frames: [0, 1], fps: 2 }
  east: { frames: [2, 3], fps: 2 }
  south: { frames: [4, 5], fps: 2 }
  west: { frames: [6, 7], fps: 2 }
rows: |
  ........ ........ ........ ........ ........ ........ ........ ........
  ........ ...cc... ...c.... ....c... ........ ........ ....c... ...c....
  ...cc... ..cuuc.. ...uc... ....uc.. ........ ........ ...cu... ..cu....
  ..cuuc.. .cu..uc. ....uc.. .....uc. .cu..uc. ........ ..cu.... .cu.....
  .cu..uc. ........ ....uc.. .....uc. ..cuuc.. .cu..uc. ..cu.... .cu.....
  ........ ........ ...uc... ....uc.. ...cc... ..cuuc.. ...cu... ..cu....
  ........ ........ ...c.... ....c... ........ ...cc... ....c... ...c....
  ........ ........ ........ ........ ........ ........ ........ ........
---
kind: sprite
id: wall-crack
width: 8
height: 8
palette: { k: "#0b0a12", 4: "#74729a" }
rows: |
  ...k4...
  ..4k....
  ..kk4.k.
  .k4.kk4.
  k4..k4..
  ...kk...
  ..k4.k4.
  ..k...k.
---
kind: sprite
id: key
width: 10
height: 5
light: { color: "#f7f3e3", radius: 20, glow: 0.25 }
palette:
  { k: "#0b0a12", W: "#f7f3e3", r: "#862036", R: "#d23c3c", y: "#ffb545", Y: "#ffe68a", u: "#3a7fc4",
    c: "#6fd6e8", C: "#c8fbf4", S: "#f5c9a0" }
animations:
  blue: { frames: [0, 0, 0, 1], fps: 6 }
  red: { frames: [2, 2, 2, 3], fps: 6 }
  yellow: { frames: [4, 4, 4, 5], fps: 6 }
rows: |
  .kkk...... .kkk...... .kkk...... .kkk...... .kkk...... .kkk......
  kcCckkkkk. kccckkkkk. kRSRkkkkk. kRRRkkkkk. kYWYkkkkk. kYYYkkkkk.
  kckcccccck kckccCCcck kRkRRRRRRk kRkRRSSRRk kYkYYYYYYk kYkYYWWYYk
  kcuukkukuk kcuukkukuk kRrrkkrkrk kRrrkkrkrk kYyykkykyk kYyykkykyk
  .kkk..k.k. .kkk..k.k. .kkk..k.k. .kkk..k.k. .kkk..k.k. .kkk..k.k.
---
kind: sprite
id: stairs
width: 18
height: 18
anchor: { x: 9, y: 13 }
light: { color: "#3a7fc4", radius: 36, flicker: 0.1, glow: 0.1 }
palette:
  { k: "#0b0a12", K: "#171525", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4",
    F: "#423f5f", r: "#862036", R: "#d23c3c", n: "#23407a", u: "#3a7fc4", c: "#6fd6e8", x: "#0b0a1280" }
animations:
  open: { frames: [0] }
  closed: { frames: [1] }
rows: |
  xxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxx
  x5555555555555555x x5555555555555555x
  x5544444444444455x x5544444444444455x
  x44kkkknnnnkkkk44x x4411111111111144x
  x44kkKnuuuunKkk44x x4412333333332144x
  x44kkkKnnnnKkkk44x x4413F2r33r2F3144x
  x44kK1nuuuun1Kk44x x44132r3RR3r23144x
  x44kKK1nnnn1KKk44x x4413r33rr33r3144x
  x44K223uccu322K44x x4413rRrRRrRr3144x
  x44K111nnnn111K44x x4413r33rr33r3144x
  x4423444554443244x x44132r3RR3r23144x
  x4412233333322144x x4413F2r33r2F3144x
  x441KK111111KK144x x4413333333333144x
  x4444555555554444x x4412222222222144x
  x5533444444443355x x55KKKKKKKKKKKK55x
  x5544444444444455x x5544444444444455x
  x2222222222222222x x2222222222222222x
  xxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxx
