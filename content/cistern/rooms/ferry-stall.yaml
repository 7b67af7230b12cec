# The shop lays its stock on the `ware` markers.
kind: room
id: ferry-stall
type: shop
floors: [cistern]
tiles: |
  WWWWWWWWWWWWWWWW
  W~~~HHHHHHHH~~~W
  W~~~HHHHnHHH~~~W
  W~~~HHHHHHHH~~~W
  WoL..======..LoW
  Wo.............W
  W..............W
  W..$..$..$..$..W
  W..............W
  W..............W
  Wc............rW
  WWWWWWWDDWWWWWWW
legend:
  "~": { look: shallows }
  L: { tile: wall, look: brazier }
  o: { tile: wall, look: barrel }
  H: { look: planks }
  c: { look: coral }
  r: { look: reeds }
  "=": { tile: wall, look: counter }
  $: { marker: ware }
  n: { look: planks, marker: shopkeeper }
