kind: room
id: shop
type: shop
tiles: |
  WWWWWWWWWWWWWWWW
  Wc..uuuuuuuu..cW
  W...uuuunuuu...W
  Wf..uuuuuuuu..fW
  W....======....W
  W..............W
  W..............W
  W..$..$..$..$..W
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
  $: { marker: ware }
