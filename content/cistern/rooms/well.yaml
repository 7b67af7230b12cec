# The stairs go down beside the water.
kind: room
id: well
type: exit
floors: [cistern]
tiles: |
  WWWWWWWWWWWWW
  W~~~~~~~~~~~W
  W~~~~~~~~~~~W
  W~~~.....~~~W
  W~~~..>..~~~W
  W~~~.....~~~W
  Wc.L.....L.cW
  W...........W
  Wr.........+W
  WWWWWDDWWWWWW
legend:
  "~": { look: shallows }
  L: { tile: wall, look: brazier }
  c: { look: coral }
  r: { look: reeds }
  +: { look: drain }
