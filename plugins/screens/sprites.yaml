kind: sprite
id: cursor
width: 10
height: 5
palette: { w: "#f7f3e3", s: "#a5a6c4", g: "#ffb545", h: "#96623a" }
rows: |
  ..g.......
  ..gwwwwww.
  hhgwwwwwww
  ..gssssss.
  ..g.......
---
kind: sprite
id: corner
width: 5
height: 5
palette: { o: "#0b0a12", s: "#74729a", l: "#a5a6c4", g: "#ffb545" }
rows: |
  .ooo.
  ollso
  olgso
  ossso
  .ooo.
---
kind: sprite
id: flourish
width: 21
height: 5
palette: { w: "#ffffff", s: "#a0a0a0", o: "#202020" }
rows: |
  ..........w..........
  .....s...wow...s.....
  sssswwsswowowsswwssss
  .....s...wow...s.....
  ..........w..........
---
kind: sprite
id: coin
width: 5
height: 6
palette: { y: "#ffb545", l: "#ffe68a", d: "#f0772e" }
rows: |
  .lly.
  lyyyy
  lyldy
  lyldy
  yyyyd
  .ydd.
---
kind: sprite
id: map-chest
width: 7
height: 6
palette: { w: "#96623a", d: "#643d29", g: "#ffe68a" }
rows: |
  .wwwww.
  wwwwwww
  ggggggg
  dddgddd
  ddddddd
  ddddddd
---
kind: sprite
id: map-skull
width: 7
height: 6
palette: { w: "#f7f3e3", s: "#b3a58c" }
rows: |
  .wwwww.
  wwwwwws
  w..w..s
  www.wss
  .wwwws.
  .w.w.s.
---
kind: sprite
id: map-stairs
width: 6
height: 6
palette: { l: "#c8fbf4", s: "#6fd6e8" }
rows: |
  ll....
  ss....
  ssll..
  ssss..
  ssssll
  ssssss
