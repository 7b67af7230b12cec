kind: sprite
id: heart
width: 9
height: 8
palette: { o: "#0b0a12", r: "#d23c3c", d: "#862036", w: "#f7f3e3", p: "#f5c9a0", e: "#26233a", g: "#514e70" }
animations:
  full: { frames: [0] }
  half: { frames: [1] }
  empty: { frames: [2] }
  lost: { frames: [3] }
rows: |
  .ooo.ooo. .ooo.ooo. .ooo.ooo. .ooo.ooo.
  orrrorrro orrrogggo ogggogggo owwwowwwo
  orwprrrdo orwpreego ogeegeego owwwwwwwo
  orprrrrdo orprreego ogeeeeego owwwwwwwo
  .orrrrdo. .orrrego. .ogeeego. .owwwwwo.
  ..orrdo.. ..orrgo.. ..ogego.. ..owwwo..
  ...odo... ...odo... ...ogo... ...owo...
  ....o.... ....o.... ....o.... ....o....
---
kind: sprite
id: coin
width: 7
height: 8
palette: { o: "#0b0a12", y: "#ffb545", l: "#ffe68a", d: "#f0772e" }
rows: |
  ..ooo..
  .ollyo.
  olyyyyo
  olyldyo
  olyldyo
  oyyyydo
  .oyddo.
  ..ooo..
---
kind: sprite
id: stairs
width: 8
height: 8
palette: { o: "#0b0a12", l: "#a5a6c4", s: "#74729a", d: "#514e70" }
rows: |
  oooo....
  ollo....
  ossooo..
  ossllo..
  odsssooo
  oddssllo
  odddssso
  oooooooo
---
kind: sprite
id: key
width: 5
height: 8
palette: { o: "#0b0a12", w: "#f7f3e3", s: "#b3a58c" }
rows: |
  ooooo
  owwwo
  owowo
  owwso
  oowoo
  .owso
  .owoo
  .ooo.
---
kind: sprite
id: skull
width: 9
height: 9
palette: { o: "#0b0a12", w: "#f7f3e3", b: "#ddd3b8", s: "#b3a58c", r: "#d23c3c" }
rows: |
  ..ooooo..
  .owwwwbo.
  owwwwbbso
  owoobooso
  oborbroso
  obbbobsso
  .obbbbso.
  .oboboso.
  ..ooooo..
