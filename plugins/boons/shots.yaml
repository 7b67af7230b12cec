kind: shot
id: shard
speed: 130
lifetime: 0.45
sprite: shard
---
kind: shot
id: wave
speed: 150
lifetime: 0.5
radius: 4
sprite: wave
fireEffect: wave
---
kind: sprite
id: shard
width: 7
height: 5
turns: true
palette: { k: "#0b0a12", d: "#b3a58c", b: "#ddd3b8", w: "#f7f3e3" }
rows: |
  .k...k.
  kwkkkwk
  kbwwwwk
  kdkkkdk
  .k...k.
---
kind: sprite
id: wave
width: 5
height: 9
turns: true
light: { color: "#6fd6e8", radius: 18, glow: 0.35 }
palette: { U: "#3a7fc4", c: "#6fd6e8", C: "#c8fbf4" }
rows: |
  Uc...
  .cC..
  ..cC.
  ..cCC
  U.cCC
  ..cCC
  ..cC.
  .cC..
  Uc...
