kind: room
id: l-shape
type: combat
tiles: |
  WWWWDDWWWW________
  W.......cW________
  W........W________
  W........W________
  W.0......W________
  W........WWWWWWWWW
  W.........r.k.k..W
  W.....1..........W
  W................W
  W................D
  W..1.......0.....D
  W................W
  Wcb..............W
  WWWWWWWWWWWWWWWWWW
legend:
  k: { tile: wall, look: coffin }
  b: { look: bones }
  r: { look: rubble }
  c: { look: candles }
