# Close quarters between tanks and stores.
kind: room
id: settling-tanks
type: combat
floors: [cistern]
tiles: |
  WWWWWWWWWDDWWWWWWWWW
  Woo...............cW
  Wo...0........1....W
  W..................W
  W...OOOO....OOOO...W
  W...OOOO.+..OOOO...W
  D...OOOO....OOOO...D
  D..................D
  W..1............0..W
  W.......L..L.......W
  W.....0......1.....W
  Wr................oW
  W~~~~~~~~~~~~~~~~~~W
  W~~~~~~~~~~~~~~~~~~W
  WWWWWWWWWWWWWWWWWWWW
legend:
  "~": { look: shallows }
  O: { tile: wall, look: basin }
  L: { tile: wall, look: brazier }
  o: { tile: wall, look: barrel }
  c: { look: coral }
  r: { look: reeds }
  +: { look: drain }
