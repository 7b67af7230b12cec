# The hero comes in on a jetty.
kind: room
id: landing
type: start
floors: [cistern]
rotate: false
tiles: |
  WWWWsWWWWWWWWsWWWW
  W~~~~~~~~~~~~~~~~W
  W~~~~~~~~~~~~~~~~W
  W~~~~~HHHHHH~~~~~W
  W~~~~~HHHHHH~~~~~W
  W~~~~~HHHpHH~~~~~W
  W~~~~~HHHHHH~~~~~W
  W~~~~~~~HH~~~~~~~W
  W~~~~~~~HH~~~~~~~W
  Wr.c.L..HH..L..rcW
  D................D
  D................D
  Woo............+.W
  WWWWWWWWDDWWWWWWWW
legend:
  "~": { look: shallows }
  L: { tile: wall, look: brazier }
  o: { tile: wall, look: barrel }
  H: { look: planks }
  s: { tile: wall, look: spout }
  c: { look: coral }
  r: { look: reeds }
  +: { look: drain }
  p: { look: planks, marker: player }
