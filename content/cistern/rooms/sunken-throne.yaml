# Nothing stands inside the edge, so a charge always has a long run.
kind: room
id: sunken-throne
type: boss
floors: [cistern]
rotate: false
tiles: |
  ___WWWsWWWWWWWWWWWWsWWW___
  ___Wc..L...OOOO...L..cW___
  WWWW.......OOOO.......WWWW
  WII....................IIW
  WII....................IIW
  W....~~~~~~~~~~~~~~~~....W
  W....~~~~~~~~~~~~~~~~....W
  W..1.~~~~........~~~~.1..W
  W....~~~~........~~~~....W
  WL...~~~~....B...~~~~...LW
  W....~~~~........~~~~....W
  W..1.~~~~~~~HH~~~~~~~.1..W
  W....~~~~~~~HH~~~~~~~....W
  W....~~~~~~~HH~~~~~~~....W
  W...........HH...........W
  WII....................IIW
  WII....................IIW
  WWWW..................WWWW
  ___Wr...L........L...rW___
  ___WWWWWWWWWDDWWWWWWWWW___
legend:
  "~": { look: shallows }
  O: { tile: wall, look: basin }
  I: { tile: wall, look: pillar }
  L: { tile: wall, look: brazier }
  H: { look: planks }
  s: { tile: wall, look: spout }
  c: { look: coral }
  r: { look: reeds }
