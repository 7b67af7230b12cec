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
  W......................W
  W..1...................W
  D......................D
  D......................D
  W...................0..W
  W......................W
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
