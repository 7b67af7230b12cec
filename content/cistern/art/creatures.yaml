# A variant needs only new colours. A new creature needs an animation for each state of its AI that should show.
kind: sprite
id: drowned
extends: undead:skeleton
palette: { b: "#3f7a52", B: "#7cb8a0", W: "#c0e8d0", m: "#123c52", r: "#1f6f86", R: "#ffe68a" }
trail: dripping
---
kind: sprite
id: drowned-king
extends: bone-king:king
palette: { d: "#3f7a52", b: "#7cb8a0", w: "#c0e8d0", m: "#123c52", M: "#1f6f86", r: "#4fc0c8" }
light: { color: "#4fc0c8" }
trail: dripping
---
kind: sprite
id: crab
width: 16
height: 11
shadow: 10
animations:
  idle: { frames: [0] }
  walk: { frames: [0, 1], fps: 12 }
  windup: { frames: [2, 3], fps: 14 }
  lunge: { frames: [4] }
palette: { k: "#0b0a12", Y: "#ffe68a", W: "#f7f3e3", o: "#f0772e", r: "#a8382c", R: "#e0603c" }
rows: |
  ................ ................ .k.k........k.k. .k.k........k.k. ................
  ................ ................ kRkRk......kRkok kRkRk......kRkok ................
  .....kk..kk..... .....kk..kk..... kRRRkkk..kkkRRok kRRRkkk..kkkRRok ......kk..kk....
  ....kWkkkWkk.... ....kWkkkWkk.... .kRkkYkkkYkkkRk. .kRkkYkkkYkkkRk. .....kYkkkYkkkk.
  .kk.kkRRRRkk.kk. .kk.kkRRRRkk.kk. .krkkkRRRRkkkrk. .krkkkRRRRkkkrk. ....kkkRRRRkRRok
  kRRkRoooRRRRkRok kRRkRoooRRRRkRok ..krRoooRRRRrk.. ..krRoooRRRRrk.. ..kkRoooRRRRRkk.
  kRkkRoRRRRRrkkRk kRkkRoRRRRRrkkRk ...kRoRRRRRrk... ...kRoRRRRRrk... .kRkRoRRRRRrRRok
  kRRrRRRRRRrrrRRk kRRrRRRRRRrrrRRk ..krRRRRRRrrrk.. ..krRRRRRRrrrk.. .kRrRRRRRRrrkkk.
  .kkkrrrrrrrrkkk. .kkkrrrrrrrrkkk. .kkkrrrrrrrrkkk. .kkkrrrrrrrrkkk. .kkkrrrrrrrrkkk.
  ..krkrkkkkrkrk.. .krkkkrkkrkkkrk. ..krkrkkkkrkrk.. .krkkkrkkrkkkrk. .krkkkrkkrkkkrk.
  ..kk.kk..kk.kk.. ..k...k..k...k.. ..kk.kk..kk.kk.. ..k...k..k...k.. ..k...k..k...k..
---
kind: sprite
id: jelly
width: 12
height: 13
shadow: 6
hover: 4
light: { color: "#f0a0c8", radius: 30, flicker: 0.2, glow: 0.12 }
animations:
  idle: { frames: [0, 1, 2], fps: 6 }
  aim: { frames: [3, 0], fps: 12 }
palette: { Y: "#ffe68a", W: "#f7f3e3", p: "#f0a0c8", P: "#c05a9c", v: "#6a2c6c" }
rows: |
  ....vvvv.... ....vvvv.... ....vvvv.... ....vvvv....
  ..vvppppvv.. ..vvppppvv.. ..vvppppvv.. ..vvppppvv..
  .vppWWppppv. .vppWWppppv. .vppWWppppv. .vppYYppppv.
  vppWppppppPv vppWppppppPv vppWppppppPv vppYpWWpppPv
  vppppYYpppPv vppppYYpppPv vppppYYpppPv vpppWYYWppPv
  vPpppppppPPv vPpppppppPPv vPpppppppPPv vPpppWWppPPv
  .vPPPPPPPPv. .vPPPPPPPPv. .vPPPPPPPPv. .vPPPPPPPPv.
  ..vvvvvvvv.. ..vvvvvvvv.. ..vvvvvvvv.. ..vvvvvvvv..
  ..P..p.P.p.. .P..p.P...p. ..P..p.P.p.. ..P..p.P.p..
  ..P.p..P.p.. .P...pP...p. ..P.p..P.p.. ..P.p..P.p..
  .P..p.P...p. ..P..p.P.p.. ..P..p.P.p.. .P..p.P...p.
  .P...pP...p. ..P.p..P.p.. ..P.p..P.p.. .P...pP...p.
  ..v..P.v.P.. ..v..P.v.P.. .v..P.v...P. ..v..P.v.P..
---
kind: sprite
id: bubble
width: 7
height: 7
light: { color: "#f0a0c8", radius: 14, glow: 0.15 }
animations:
  idle: { frames: [0, 1], fps: 6 }
palette: { W: "#f7f3e3", p: "#f0a0c8", P: "#c05a9c", v: "#6a2c6c" }
rows: |
  ..ppp.. .......
  .pvvvp. .ppppp.
  pvWvvvp pvWvvvp
  pvvvvvp pvvvvvp
  pvvvvPp pvvvvPp
  .pvvPp. .ppppp.
  ..ppp.. .......
---
kind: sprite
id: anchor
width: 56
height: 15
palette:
  { k: "#0b0a12", 3: "#6f644e", 4: "#998a68", 5: "#d0c096", e: "#24443a", g: "#3f7a52", w: "#643d29",
    t: "#96623a" }
rows: |
  ...........................................kkkk.........
  ..........................................k5345kk.......
  ...........................................k55345kk.....
  .................................kk.........kkkk345k....
  ................................ktwk............k345k...
  .........................kk.....ktwk.............k345k..
  ........................k44kkkkkktwkkkkkkkkkkkkkkkk345k.
  .......................k4kk4g4444twg444444g444444g4345k.
  .......................k4kk433e33twe3333e3333e3333e345k.
  ........................k44kkkkkktwkkkkkkkkkkkkkkkk345k.
  .........................kk.....ktwk.............k345k..
  ................................ktwk........kk..k345k...
  .................................kk........k55kk345k....
  ..........................................k534345kk.....
  ...........................................kkkkkk.......
