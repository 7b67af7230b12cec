kind: sprite
id: lantern
width: 6
height: 10
anchor: { x: 3, y: 13 }
light: { color: "#ffd08a", radius: 62, flicker: 0.25, glow: 0.16 }
animations:
  idle: { frames: [0, 1, 0, 2], fps: 5 }
palette:
  { k: "#0b0a12", 1: "#2b2823", 2: "#484136", 3: "#6f644e", 4: "#998a68", y: "#ffb545", Y: "#ffe68a",
    W: "#f7f3e3", o: "#f0772e" }
rows: |
  ..33.. ..33.. ..33..
  ..k3.. ..k3.. ..k3..
  .k44k. .k44k. .k44k.
  k2222k k2222k k2222k
  kY1Yyk kW1Yyk kY1Wyk
  kY1YYk kY1WYk kY1YYk
  ky1Yok ky1Yok ky1Wok
  k2222k k2222k k2222k
  .k11k. .k11k. .k11k.
  ..kk.. ..kk.. ..kk..
---
kind: sprite
id: lamp-post
width: 8
height: 16
anchor: { x: 4, y: 15 }
light: { color: "#ffd08a", radius: 66, flicker: 0.25, glow: 0.16 }
animations:
  idle: { frames: [0, 1, 0, 2], fps: 5 }
palette:
  { k: "#0b0a12", 1: "#2b2823", 2: "#484136", 3: "#6f644e", 4: "#998a68", 5: "#d0c096", e: "#24443a",
    g: "#3f7a52", d: "#3d2620", w: "#643d29", t: "#96623a", y: "#ffb545", Y: "#ffe68a", W: "#f7f3e3",
    o: "#f0772e", x: "#0b0a1280" }
rows: |
  ...kk... ...kk... ...kk...
  ..k54k.. ..k54k.. ..k54k..
  .k2221k. .k2221k. .k2221k.
  .kY1Yyk. .kW1Yyk. .kY1Wyk.
  .kY1YYk. .kY1WYk. .kY1YYk.
  .ky1Yok. .ky1Yok. .ky1Wok.
  .k2221k. .k2221k. .k2221k.
  ..k32k.. ..k32k.. ..k32k..
  ..kwdk.. ..kwdk.. ..kwdk..
  ..ktdk.. ..ktdk.. ..ktdk..
  ..kwdk.. ..kwdk.. ..kwdk..
  ..ktdk.. ..ktdk.. ..ktdk..
  ..kgdk.. ..kgdk.. ..kgdk..
  .kggeek. .kggeek. .kggeek.
  k443322k k443322k k443322k
  xxxxxxxx xxxxxxxx xxxxxxxx
---
kind: sprite
id: spout
width: 8
height: 16
light: { color: "#4fc0c8", radius: 22, glow: 0.15 }
animations:
  idle: { frames: [0, 1, 2, 3], fps: 10 }
palette:
  { k: "#0b0a12", 3: "#6f644e", 4: "#998a68", 5: "#d0c096", u: "#1f6f86", c: "#4fc0c8", C: "#c8fbf4",
    x: "#0b0a1280" }
rows: |
  ........ ........ ........ ........
  ..4554.. ..4554.. ..4554.. ..4554..
  .453354. .453354. .453354. .453354.
  .4kkkk3. .4kkkk3. .4kkkk3. .4kkkk3.
  .4kcck3. .4kcck3. .4kcck3. .4kcck3.
  .34Cc33. .34Cc33. .34Cc33. .34Cc33.
  ..xcCx.. ..xcCx.. ..xcCx.. ..xcCx..
  ...Cc... ...uC... ...cu... ...cc...
  ...cc... ...Cc... ...uC... ...cu...
  ...cu... ...cc... ...Cc... ...uC...
  ...uC... ...cu... ...cc... ...Cc...
  ...Cc... ...uC... ...cu... ...cc...
  ...cc... ...Cc... ...uC... ...cu...
  ...cu... ...cc... ...Cc... ...uC...
  .C.cC..C ..CcCC.. C..Cc.C. .c.CCc..
  cuCccCuc uCcCCcCu cuCccCuc uccCCccu
---
kind: sprite
id: column
width: 16
height: 24
anchor: { x: 8, y: 22 }
palette:
  { k: "#0b0a12", K: "#171614", 1: "#2b2823", 2: "#484136", 3: "#6f644e", 4: "#998a68", 5: "#d0c096",
    e: "#24443a", g: "#3f7a52", G: "#8cbf62", x: "#0b0a1280" }
rows: |
  ..kkkkkkkkkkkk..
  .k555555555555k.
  k55444444444455k
  k54443333334445k
  k55444444444454k
  k45555555555543k
  .k444444443332k.
  ..k1111111111k..
  ..k3443333221k..
  ..k4554433321k..
  ..k4554433321k..
  ..k3443332211k..
  ..k4554433321k..
  ..k4554433321k..
  ..k45g4433321k..
  ..kg4gg3g3e21k..
  ..kgGgggggee1k..
  ..kggggegeeeKk..
  .k544g44333222k.
  k44444333322221k
  k33333332222111k
  .kk2222221111kk.
  .xxkkkkkkkkkkxx.
  ..xxxxxxxxxxxx..
---
kind: sprite
id: barrel
width: 8
height: 11
palette:
  { k: "#0b0a12", 2: "#484136", 3: "#6f644e", 4: "#998a68", e: "#24443a", g: "#3f7a52", u: "#1f6f86",
    c: "#4fc0c8", d: "#3d2620", w: "#643d29", t: "#96623a", x: "#0b0a1280" }
rows: |
  ..kkkk.. ..kkkk..
  .kttttk. .kttttk.
  ktwwwwtk ktuccutk
  kttttttk kttttttk
  k433322k k433322k
  ktwtwwdk ktwtwwdk
  ktwtwwdk ktwdwwdk
  k433322k k433322k
  kgwtwedk ktgtwwek
  .kggeek. .kggeek.
  .xxxxxx. .xxxxxx.
---
kind: sprite
id: coral
width: 8
height: 10
light: { color: "#4fc0c8", radius: 30, flicker: 0.15, glow: 0.25 }
palette: { n: "#123c52", u: "#1f6f86", c: "#4fc0c8", C: "#c8fbf4", x: "#0b0a1280" }
rows: |
  ........ ........
  .C...... ........
  .c..C... ....C...
  .c..c.C. .C..c...
  .uc.c.c. .c.cu.C.
  ..ucu.c. .ucc.cu.
  C..ccu.. ..ucuu..
  uc.cu... ...cu...
  .uuun... ..uunn..
  .xxxxx.. ..xxxx..
---
kind: sprite
id: reeds
width: 8
height: 10
palette: { e: "#24443a", g: "#3f7a52", G: "#8cbf62", w: "#643d29", t: "#96623a" }
rows: |
  ........ ........
  ..t..... ........
  ..w..t.. ........
  ..g..w.. ....t...
  G.g..g.. .G..w...
  g.g.Gg.G .g..g.G.
  .gg.g.g. ..g.g.g.
  .eg.geg. ..gegg..
  ..eeee.. ..eeee..
  ........ ........
---
kind: sprite
id: shells
width: 8
height: 8
palette:
  { 4: "#998a68", 5: "#d0c096", W: "#f7f3e3", o: "#f0772e", R: "#e0603c", p: "#f0a0c8", P: "#c05a9c",
    x: "#0b0a1280" }
rows: |
  ........ ........ ........
  ........ ....R... ........
  ..pWp... ..RRoRR. .4.4.44.
  .pPpPp.. ...RoR.. 45555554
  ..PpP... ..Rx.xR. .4.4.44.
  ..xxx... ..x...x. .x.x.xx.
  ........ ........ ........
  ........ ........ ........
---
kind: sprite
id: puddle
width: 8
height: 8
palette: { a: "#17708cb0", A: "#0c3a50d0", s: "#58c8d0b0", S: "#2a8ca4b0" }
rows: |
  ........ ........
  ........ .AA.....
  ..AAA... Aasa....
  .AaSaAA. .aa.....
  AaaaasaA .....AA.
  .aaaaaa. ....AaSa
  ...aa... .....aa.
  ........ ........
---
kind: sprite
id: drain
width: 8
height: 8
palette: { k: "#0b0a12", 3: "#6f644e", 4: "#998a68", n: "#123c52", u: "#1f6f86" }
rows: |
  ........
  .333333.
  3kkkkkk3
  3k3k3k33
  3n3n3n33
  3u3n3u33
  .444444.
  ........
