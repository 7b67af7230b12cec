kind: sprite
id: coin
width: 7
height: 7
light: { color: "#ffb545", radius: 10, glow: 0.35 }
animations:
  idle: { frames: [0, 0, 0, 1, 2, 1], fps: 10 }
palette: { k: "#0b0a12", f: "#f0772e", g: "#ffb545", y: "#ffe68a" }
rows: |
  ..kkk.. ...k... ...k...
  .kgggk. ..kgk.. ..kgk..
  kgyygfk .kgyfk. ..kyk..
  kgyggfk .kgyfk. ..kyk..
  kgggffk .kggfk. ..kgk..
  .kfffk. ..kfk.. ..kfk..
  ..kkk.. ...k... ...k...
---
kind: sprite
id: heart
width: 7
height: 7
light: { color: "#d23c3c", radius: 16, glow: 0.35 }
palette: { k: "#0b0a12", w: "#f7f3e3", M: "#862036", r: "#d23c3c" }
rows: |
  .kk.kk.
  krrkrrk
  krwrrrk
  krrrrMk
  .krrMk.
  ..kMk..
  ...k...
---
kind: sprite
id: big-heart
width: 11
height: 10
light: { color: "#d23c3c", radius: 24, glow: 0.35 }
palette: { k: "#0b0a12", w: "#f7f3e3", M: "#862036", r: "#d23c3c" }
rows: |
  ..kk...kk..
  .krrk.krrk.
  krwwrkrrrrk
  krwrrrrrrMk
  krrrrrrrrMk
  .krrrrrrMk.
  ..krrrrMk..
  ...krMMk...
  ....kMk....
  .....k.....
---
kind: sprite
id: chest
width: 14
height: 12
light: { color: "#ffb545", radius: 22, glow: 0.35 }
animations:
  idle: { frames: [0] }
  open: { frames: [1] }
palette:
  k: "#0b0a12"
  K: "#171525"
  t: "#3d2620"
  T: "#643d29"
  o: "#96623a"
  f: "#f0772e"
  g: "#ffb545"
  y: "#ffe68a"
rows: |
  .............. ..kkkkkkkkkk..
  ..kkkkkkkkkk.. .kooooooooook.
  .kooooooooook. kogTTTTTTTTgok
  kogoooooooogok kTgttttttttgTk
  kTgTTTTTTTTgTk kTgttttttttgTk
  kTgTTTggTTTgTk kfkkkkkkkkkkfk
  kffffgyygffffk kfkKKKKKKKKkfk
  ktgtttkktttgtk kffffgyygffffk
  kTgTTTggTTTgTk kTgTTTggTTTgTk
  kTgTTTTTTTTgTk kTgTTTTTTTTgTk
  ktfttttttttftk ktfttttttttftk
  .kkkkkkkkkkkk. .kkkkkkkkkkkk.
