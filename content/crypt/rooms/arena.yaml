kind: room
id: arena
type: combat
tiles: |
  WWWWWWWWWWWDDWWWWWWWWWWW
  Wr.....................W
  W.f..................f.W
  W....0............1....W
  W......................W
  W.......b..............W
  W.........xxxx.........W
  W..1.....xxxxxx........W
  D........xxxxxx........D
  D........xxxxxx........D
  W........xxxxxx.....0..W
  W.........xxxx.........W
  W................b.....W
  W......................W
  W....0............1....W
  W.f..................f.W
  W.....................rW
  WWWWWWWWWWWDDWWWWWWWWWWW
legend:
  f: { tile: wall, look: brazier }
  b: { look: bones }
  r: { look: rubble }
  x: { look: pattern }
