# Four arms: whatever waits in one is out of sight of the next.
kind: room
id: crossing
type: combat
floors: [cistern]
tiles: |
  _____WWWWWDDWWWWW_____
  _____Wc........rW_____
  _____W..0....1..W_____
  _____W..........W_____
  WWWWWW....HH....WWWWWW
  Wo.....~~~HH~~~.....cW
  W..1...~~~HH~~~...0..W
  W......~~~HH~~~......W
  D.....HHHHHHHHHH.....D
  D.....HHHHHHHHHH.....D
  W......~~~HH~~~......W
  W..0...~~~HH~~~...1..W
  Wr.....~~~HH~~~....ooW
  WWWWWW....HH....WWWWWW
  _____W..........W_____
  _____W..1....0..W_____
  _____W+........cW_____
  _____WWWWWDDWWWWW_____
legend:
  "~": { look: shallows }
  o: { tile: wall, look: barrel }
  H: { look: planks }
  c: { look: coral }
  r: { look: reeds }
  +: { look: drain }
