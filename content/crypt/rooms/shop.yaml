kind: room
id: shop
type: shop
tiles: |
  WWWWWWWWWWWWWWWW
  Wc...======...cW
  W..............W
  W...uuuuuuuu...W
  W...uuuuuuuu...W
  Wf..uuuunuuu..fW
  W...uuuuuuuu...W
  W...uuuuuuuu...W
  W..............W
  W..............W
  Wc............cW
  WWWWWWWDDWWWWWWW
legend:
  f: { tile: wall, look: brazier }
  "=": { tile: wall, look: counter }
  c: { look: candles }
  u: { look: rug }
  n: { look: rug, marker: shopkeeper }
