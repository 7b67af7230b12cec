kind: room
id: corridor-v
type: corridor
rotate: false
tiles: |
  WWDDWW
  W....W
  W....W
  Wr...W
  W....W
  W....W
  W.0..W
  W....W
  W...cW
  Wc...W
  W....W
  W..0.W
  W....W
  W....W
  W...bW
  W....W
  W....W
  WWDDWW
legend:
  b: { look: bones }
  r: { look: rubble }
  c: { look: candles }
