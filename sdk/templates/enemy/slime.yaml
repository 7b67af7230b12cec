kind: enemy
id: slime
name: Slime
hp: 5
speed: 22
gold: 2
ai: leaper
tuning: { range: 40 }
sprite: slime
hurtEffect: splat
---
# This puts slimes in the game: a floor's first fight is drawn from the `easy` encounters.
kind: encounter
id: slimes
grade: easy
weight: 3
waves:
  - enemies: [{ enemy: slime, count: 3 }]
---
kind: effect
id: splat
particles:
  - { count: 12, colors: ["#7cb860", "#3a7050"], rise: 50, gravity: 260, size: 2 }
---
# An animation with the name of an AI state plays during that state.
kind: sprite
id: slime
width: 12
height: 10
palette: { k: "#0b0a12", d: "#21403a", m: "#3a7050", g: "#7cb860", w: "#f7f3e3" }
animations:
  idle: { frames: [0] }
  walk: { frames: [0, 1], fps: 4 }
  crouch: { frames: [2] }
  leap: { frames: [3] }
rows: |
  ............ ............ ............ .....kkkk...
  ....kkkk.... ............ ............ ....kgwggk..
  ...kgwggk... ...kkkkkk... ............ ...kgwggggk.
  ..kgwggggk.. ..kgwwgggk.. ............ ...kggkggkk.
  .kgggkggkmk. .kgwggggggk. ...kkkkkk... ..kgggkggkk.
  .kgggkggkmk. kggggkggkgmk .kkgwwggggk. ..kmgggggmk.
  .kmggggggmk. kmgggkggkgmk kgggkkggkkmk .kmmmggmmk..
  .kmmggggmdk. kmmggggggmdk kmggggggggdk .kdmmmddk...
  .kdmmmmmddk. kdmmmmmmmddk kdmmmmmmmddk ..kkkkkk....
  ..kkkkkkkk.. .kkkkkkkkkk. .kkkkkkkkkk. ............
