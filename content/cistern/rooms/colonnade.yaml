# Two rows of columns to duck behind, and a channel between them.
kind: room
id: colonnade
type: combat
floors: [cistern]
tiles: |
  WWWWWWWWWWWWDDWWWWWWWWWWWW
  Wc......................rW
  W..0....1........0....1..W
  W....II...II..II...II....W
  W....II...II..II...II....W
  W........................W
  W..L~~~~~~~~HH~~~~~~~~L..W
  D...~~~~~~~~HH~~~~~~~~...D
  D...~~~~~~~~HH~~~~~~~~...D
  W...~~~~~~~~HH~~~~~~~~...W
  W........................W
  W....II...II..II...II....W
  W....II...II..II...II....W
  W..1....0........1....0..W
  Wr......................cW
  WWWWWWWWWWWWDDWWWWWWWWWWWW
legend:
  "~": { look: shallows }
  I: { tile: wall, look: pillar }
  L: { tile: wall, look: brazier }
  H: { look: planks }
  c: { look: coral }
  r: { look: reeds }
