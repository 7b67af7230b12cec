kind: room
id: pillared-hall
type: combat
tiles: |
  WWWWWWWWWWWDDWWWWWWWWWWW
  Wc....................cW
  W......................W
  W......................W
  W.....II.0....1.II.....W
  W.....II........IIr....W
  W......................W
  W.....1..........0.....W
  D......................D
  D......................D
  W.....0..........1.....W
  W......................W
  W....bII........II.....W
  W.....II.1....0.II.....W
  W......................W
  W......................W
  Wc....................cW
  WWWWWWWWWWWDDWWWWWWWWWWW
legend:
  I: { tile: wall, look: pillar }
  b: { look: bones }
  r: { look: rubble }
  c: { look: candles }
