kind: room
id: treasure-vault
type: treasure
tiles: |
  WWWWWWWWWW
  Wf......fW
  W.0....0.W
  W...C....W
  W........W
  W...uu...W
  Wc..uu..cW
  WWWWDDWWWW
legend:
  f: { tile: wall, look: brazier }
  c: { look: candles }
  u: { look: rug }
