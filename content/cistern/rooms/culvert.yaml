# It may be turned, so one drawing serves both directions.
kind: room
id: culvert
type: corridor
floors: [cistern]
tiles: |
  WWWWWWWWWWWWWWWWWW
  Wc....r.......+.oW
  D.....0..........D
  D..........0.....D
  W~~~~~~~~~~~~~~~~W
  W~~~~~~~~~~~~~~~~W
  WWWWWWWWWWWWWWWWWW
legend:
  "~": { look: shallows }
  o: { tile: wall, look: barrel }
  c: { look: coral }
  r: { look: reeds }
  +: { look: drain }
