# W wall   . floor   D door   _ nothing   0-9 a spawn point of that wave
kind: room
id: crossing
type: combat
weight: 2 # picked twice as often as a room of the base game
tiles: |
  ____WWWWDDWWWW____
  ____W........W____
  ____W.0....1.W____
  WWWWW........WWWWW
  W................W
  W.1....f..f....0.W
  D................D
  D................D
  W.0....f..f....1.W
  W................W
  WWWWW........WWWWW
  ____W.1....0.W____
  ____W........W____
  ____WWWWDDWWWW____
legend:
  f: { tile: wall, look: brazier }
---
kind: room
id: ossuary
type: treasure
tiles: |
  WWWWWWWWWWWW
  Wb........bW
  W.f......f.W
  W....C.....W
  W..b.......W
  W.......b..W
  W..........W
  WWWWWDDWWWWW
legend:
  f: { tile: wall, look: brazier }
  b: { look: bones }
