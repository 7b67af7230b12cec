# A chest on what is left of a raft.
kind: room
id: wreck
type: treasure
floors: [cistern]
tiles: |
  WWWWWWWWWWWW
  W~~~~~~~~~~W
  W~~~HHHH~~~W
  W~~~HHkH~~~W
  W~~~HHHH~~~W
  W~~~~HH~~~~W
  Wc0..HH..0cW
  W.L......L.W
  Wr........oW
  WWWWWDDWWWWW
legend:
  "~": { look: shallows }
  L: { tile: wall, look: brazier }
  o: { tile: wall, look: barrel }
  H: { look: planks }
  c: { look: coral }
  r: { look: reeds }
  k: { look: planks, marker: chest }
