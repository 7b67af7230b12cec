kind: sprite
id: torch
width: 6
height: 11
anchor: { x: 3, y: 14 }
light: { color: "#ff9a45", radius: 64, flicker: 0.5, glow: 0.3 }
trail: embers
palette:
  { k: "#0b0a12", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4", W: "#f7f3e3", d: "#3d2620", w: "#643d29",
    t: "#96623a", o: "#f0772e", y: "#ffb545", Y: "#ffe68a" }
animations:
  idle: { frames: [0, 1, 2, 3], fps: 9 }
rows: |
  ..o... ...o.. ...... .o....
  ..oo.. ...o.. ..o.o. ...o..
  .oyo.. ..oyo. ..yo.. ..oo..
  .oyyo. .oyyo. .oyYo. .oYyo.
  .yYYo. .oYYy. .yYYy. .yYYo.
  .oYWy. .yWYo. .oYWo. .yWYy.
  k4554k k4554k k4554k k4554k
  .k33k. .k33k. .k33k. .k33k.
  .ktwk. .ktwk. .ktwk. .ktwk.
  ..wd.. ..wd.. ..wd.. ..wd..
  ..dk.. ..dk.. ..dk.. ..dk..
---
kind: sprite
id: brazier
width: 10
height: 15
anchor: { x: 5, y: 14 }
light: { color: "#ff9a45", radius: 66, flicker: 0.6, glow: 0.32 }
trail: embers
palette:
  { k: "#0b0a12", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4", W: "#f7f3e3", o: "#f0772e",
    y: "#ffb545", Y: "#ffe68a", x: "#0b0a1280" }
animations:
  idle: { frames: [0, 1, 2, 3], fps: 9 }
rows: |
  ....o..... .....o.... .......... ......o...
  ....oo.... .o...o.... ...o..o... ....o.....
  ...oyo..o. ....oyo... ...oo.oo.. ....oo....
  ..ooyyo... ...oyyoo.. ..oyooyo.. ...oyyo...
  ..oyYyoo.. ..oyyYyo.. ..oyYyyo.. .o.yYYoo..
  .oyYYYyo.. ..oyYYYyo. .ooYYYYoo. .oyYWYyo..
  .oyYWWYyo. .oyYWWYyo. .oyYWWYyo. .oyYWWYyo.
  k55yyyy54k k55yyyy54k k55yyyy54k k55yyyy54k
  k44444433k k44444433k k44444433k k44444433k
  .k333322k. .k333322k. .k333322k. .k333322k.
  ..kk32kk.. ..kk32kk.. ..kk32kk.. ..kk32kk..
  ...k32k... ...k32k... ...k32k... ...k32k...
  ..k4332k.. ..k4332k.. ..k4332k.. ..k4332k..
  xk443322kx xk443322kx xk443322kx xk443322kx
  .xxxxxxxx. .xxxxxxxx. .xxxxxxxx. .xxxxxxxx.
---
kind: sprite
id: candles
width: 8
height: 9
light: { color: "#ffb545", radius: 30, flicker: 0.4, glow: 0.2 }
palette:
  { b: "#b3a58c", B: "#ddd3b8", W: "#f7f3e3", o: "#f0772e", y: "#ffb545", Y: "#ffe68a", z: "#0b0a1238",
    x: "#0b0a1280" }
animations:
  idle: { frames: [0, 1, 2], fps: 6 }
rows: |
  ..o..... ........ ..o.....
  ..Y..... ..y..... ..Y.....
  ..W..... ..W..o.. ..W..o..
  o.B..y.. o.B..Y.. ..B..Y..
  Y.B..W.. Y.B..W.. y.B..W..
  W.B..B.. W.B..B.. W.B..B..
  B.Bb.b.. B.Bb.b.. B.Bb.b..
  bBbbBbb. bBbbBbb. bBbbBbb.
  zxxxxxz. zxxxxxz. zxxxxxz.
---
kind: sprite
id: mushrooms
width: 8
height: 8
light: { color: "#3a7fc4", radius: 22, flicker: 0.1, glow: 0.2 }
palette: { b: "#b3a58c", u: "#3a7fc4", c: "#6fd6e8", C: "#c8fbf4", x: "#0b0a1280" }
rows: |
  ........ ........
  ........ ........
  ..cC.... .....C..
  .uccu... ....ucu.
  ..b..cC. .cc..b..
  ..b..uu. .uu..b..
  .xbx.b.. ..b.xx..
  ........ ........
