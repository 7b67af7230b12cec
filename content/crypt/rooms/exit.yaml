kind: room
id: exit
type: exit
tiles: |
  WWWWWWWWWWWW
  Wc........cW
  W..f....f..W
  W..........W
  W.....>....W
  W..........W
  W..f....f..W
  W..........W
  Wr.........W
  WWWWWDDWWWWW
legend:
  f: { tile: wall, look: brazier }
  r: { look: rubble }
  c: { look: candles }
