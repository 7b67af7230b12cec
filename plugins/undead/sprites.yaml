kind: sprite
id: skeleton
width: 10
height: 14
palette: { k: '#0b0a12', w: '#f7f3e3', b: '#b3a58c', r: '#d23c3c', s: '#a5a6c4', d: '#643d29' }
animations:
  idle: { frames: [0, 1], fps: 3 }
  walk: { frames: [2, 0, 3, 0], fps: 8 }
  windup: { frames: [4] }
  lunge: { frames: [5] }
  rest: { frames: [6] }
rows: |
  .......... .......... .......... .......... .......... .......... ..........
  ..kkkkk... .......... ..kkkkk... ..kkkkk... .......... .......... ..........
  .kwwwwbk.. ..kkkkk... .kwwwwbk.. .kwwwwbk.. .kkkkk..s. .......... ..........
  .kwwwwwbk. .kwwwwbk.. .kwwwwwbk. .kwwwwwbk. kwwwwbk.s. ...kkkkk.. ..........
  .kbkrwkrk. .kwwwwwbk. .kbkrwkrk. .kbkrwkrk. kwwwwwbks. ..kwwwwbk. ...kkkkk..
  .kbwwkwwk. .kbkrwkrk. .kbwwkwwk. .kbwwkwwk. kbkrwkrks. ..kwwwwwbk ..kwwwwbk.
  ..kbwbwk.. .kbwwkwwk. ..kbwbwk.. ..kbwbwk.. kbwwkwwkd. ..kbkrwkrk ..kwwwwwbk
  ..kkbkk.s. ..kbwbwk.. ..kkbkk.s. ..kkbkk.s. .kbwbwk.b. ..kbwwkwwk ..kbkrwkrk
  .kbwwwbks. ..kkbkk.s. .kbwwwbks. .kbwwwbks. .kkbkkbk.. ...kbwbwk. ..kbwwkwwk
  kbkkbkkbd. .kbwwwbks. kbkkbkkbd. kbkkbkkbd. kbwwwbk... ..kkbkkk.. ...kbwbwk.
  .kkwwwkk.. kbkkbkkbd. .kkwwwkk.. .kkwwwkk.. .kkbkk.... .kbwwbdsss .kbwwwbk..
  ..kbkbk... .kkwwwkk.. ..kbkkbk.. ...kbbk... .kwwwk.... kbkwwkkk.. .bkwwwkbs.
  ..kbkbk... ..kbkbk... .kbk..kbk. ...kbk.... .kbkkbk... kbk..kbk.. ..kbkbk.s.
  ..kwkwwk.. ..kwkwwk.. .kwk..kwwk ...kwwk... kwk..kwk.. wk...kwwk. ..kwkwwks.
---
kind: sprite
id: ghost
width: 10
height: 12
hover: 3
light: { color: '#6fd6e8', radius: 24 }
palette: { k: '#171525', w: '#c8fbf4', c: '#6fd6e8', b: '#3a7fc4c0', v: '#9a5ad0' }
animations:
  idle: { frames: [0, 1, 2], fps: 6 }
  aim: { frames: [3, 4], fps: 12 }
rows: |
  ...cccc... ...cccc... ...cccc... ...cccc... ...cccc...
  ..cwwwwc.. ..cwwwwc.. ..cwwwwc.. ..cwwwwc.. ..cwwwwc..
  .cwwwwwwc. .cwwwwwwc. .cwwwwwwc. ccwwwwwwcc ccwwwwwwcc
  .cwwkwwkc. .cwwkwwkc. .cwwkwwkc. ccwwvwwvcc ccwwvwwvcc
  .cwwkwwkc. .cwwkwwkc. .cwwkwwkc. bcwwvwwvcb bcwwvwwvcb
  .cwwwwwwc. .cwwwwwwc. .cwwwwwwc. .cwwwwwwc. .cwwwwwwc.
  ccwwwkwwcc ccwwwkwwcc ccwwwkwwcc .cwwwkkwc. .cwwwkkwc.
  bcwwwwwccb bcwwwwwccb bcwwwwwccb .cwwwkkcc. .cwwwkkcc.
  .ccwwwccb. .ccwwwccb. .ccwwwccb. .ccwwwccb. .ccwwwccb.
  .bccccccb. .bccccccb. .bccccccb. .bccccccb. .bccccccb.
  .bcb.bcb.. ..bcb.bcb. .cb.bcb.b. .bcb.bcb.. ..bcb.bcb.
  .b....b... ..b....b.. .b...b.... .b....b... ..b....b..
---
kind: sprite
id: bolt
width: 5
height: 5
hover: 4
light: { color: '#9a5ad0', radius: 16, glow: 0.6 }
palette: { v: '#9a5ad0', w: '#f7f3e3', c: '#c8fbf4' }
animations:
  idle: { frames: [0, 1], fps: 12 }
rows: |
  .vvv. ..v..
  vcwcv .vwv.
  vwwwv vwwwv
  vcwcv .vwv.
  .vvv. ..v..
