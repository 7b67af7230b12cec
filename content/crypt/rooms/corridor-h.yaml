kind: room
id: corridor-h
type: corridor
rotate: false
tiles: |
  WWWWtWWWWWWWWtWWWW
  W.......c........W
  D.....0..........D
  D..........0.....D
  W..r.........b...W
  WWWWWWWWWWWWWWWWWW
legend:
  t: { tile: wall, look: torch }
  b: { look: bones }
  r: { look: rubble }
  c: { look: candles }
