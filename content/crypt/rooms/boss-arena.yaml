kind: room
id: boss-arena
type: boss
rotate: false
tiles: |
  WWWWWWtWWWWWWWWWWWWtWWWWWW
  Wxxxx...I.f.cc.f.I...xxxxW
  Wxxx..................xxxW
  Wxx....................xxW
  Wx......................xW
  W........................W
  WI....b.................IW
  W........................W
  W..................b.....W
  W............B...........W
  W........................W
  W........................W
  W....b...................W
  WI......................IW
  W...........uu...b.......W
  Wx..........uu..........xW
  Wxx.........uu.........xxW
  Wxxx........uu........xxxW
  Wxxxx...I...uu...I...xxxxW
  WWWWWWWWWWWWDDWWWWWWWWWWWW
legend:
  t: { tile: wall, look: torch }
  I: { tile: wall, look: pillar }
  f: { tile: wall, look: brazier }
  b: { look: bones }
  c: { look: candles }
  u: { look: rug }
  x: { look: pattern }
