# Open ground round one basin, which stops shots.
kind: room
id: reservoir
type: combat
floors: [cistern]
tiles: |
  ___WWWWWWWWDDWWWWWWWW___
  ___Wc..............rW___
  WWWW..0..........1..WWWW
  Wr.....................W
  W..L...~~~~~~~~~~...L..W
  W......~~~~~~~~~~......W
  W..1...~~~~~~~~~~...0..W
  W......~~~OOOO~~~......W
  D......~~~OOOO~~~......D
  D......~~~OOOO~~~......D
  W......~~~~~~~~~~......W
  W..0...~~~~~~~~~~...1..W
  W......~~~~~~~~~~......W
  W..L................L..W
  W.....................cW
  WWWW..1..........0..WWWW
  ___Wr..............oW___
  ___WWWWWWWWDDWWWWWWWW___
legend:
  "~": { look: shallows }
  O: { tile: wall, look: basin }
  L: { tile: wall, look: brazier }
  o: { tile: wall, look: barrel }
  c: { look: coral }
  r: { look: reeds }
