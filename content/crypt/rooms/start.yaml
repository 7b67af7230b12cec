kind: room
id: start
type: start
rotate: false
tiles: |
  WWWWtWWWWWWWWtWWWW
  W.k.k........k.k.W
  W..c..........c..W
  W................W
  W.....f....f.....W
  W.......xx.......W
  W......xxxx......W
  W......xxpx......W
  W.......xx.......W
  W.....f....f.....W
  W................W
  W.b..............W
  Wr.............r.W
  WWWWWWWWDDWWWWWWWW
legend:
  t: { tile: wall, look: torch }
  f: { tile: wall, look: brazier }
  k: { tile: wall, look: coffin }
  b: { look: bones }
  r: { look: rubble }
  c: { look: candles }
  x: { look: pattern }
  p: { look: pattern, marker: player }
