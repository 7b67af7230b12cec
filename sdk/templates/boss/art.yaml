# An animation with the name of an AI state plays during that state.
kind: sprite
id: watcher
width: 18
height: 18
hover: 3
light: { color: "#9a5ad0", radius: 36 }
palette:
  { k: "#0b0a12", v: "#56307a", V: "#9a5ad0", w: "#f7f3e3", b: "#b3a58c", r: "#d23c3c", o: "#ffb545" }
animations:
  idle: { frames: [0] }
  stare: { frames: [0, 1], fps: 12 }
  burn: { frames: [1] }
  weary: { frames: [2] }
rows: |
  .k....kkkkkk....k. .k....kkkkkk....k. ..................
  kwk.kkVVVVVvkk.kbk kwk.kkVVVVVvkk.kbk .k....kkkkkk....k.
  kwbkVVVVVVVVvvkbbk kwbkVVkkkkkkvvkbbk kwk.kkVVVVVvkk.kbk
  .kkVVVkkkkkkvvvkk. .kkVkkwwwwwwkkvkk. kwbkVVVVVVVVvvkbbk
  ..kVkkwwwwwwkkvk.. ..kkwwwrrrrwwbkk.. .kkVVVVVVVVVvvvkk.
  .kVkwwwwrrrwwbkvk. .kkwwwrooooorwbkk. ..kVVVVVVVVVVvvk..
  .kkwwwwrrkrrwbbkk. .kkwwroowwoorwbkk. .kVVVVVVVVVVvvvvk.
  .kkwwwwrokorwbbkk. .kkwwroowwoorwbkk. .kVVVVVVVVVVvvvvk.
  .kVkbwwrrkrrbbkvk. .kkbwwrooooorbbkk. .kkVVVVVVVVvvvvkk.
  .kVVkkbbrrrbkkvvk. .kVkbbwrrrrbbbkvk. .kVkkVVVVVvvvkkvk.
  .kvVVVkkkkkkvvvvk. .kvVkkbbbbbbkkvvk. .kVVkkkkkkkkkkvvk.
  ..kvvVVVVvvvvvvk.. ..kvvVkkkkkkvvvk.. .kvVkVVkVvkvvkvvk.
  ...kvvvvvvvvvvk... ...kvvvvvvvvvvk... ..kvvVVVVvvvvvvk..
  ...kVkkvVkkkVvk... ..kVvkkvVkkkkVvk.. ...kvvvvvvvvvvk...
  ..kVk.kVvk..kVk... .kVkk.kVvk...kkVk. ...kVkkvVkkkVvk...
  ..kvk..kVk..kvk... .kvk..kVk.....kvk. ...kVk.kVk..kVk...
  ...k...kvk...k.... ..k...kvk......k.. ...kvk.kvk..kvk...
  ........k......... .......k.......... ....k...k....k....
---
kind: sprite
id: tear
width: 4
height: 4
light: { color: "#9a5ad0", radius: 12 }
palette: { V: "#9a5ad0", w: "#f7f3e3" }
rows: |
  .VV.
  VwwV
  VwwV
  .VV.
---
kind: effect
id: scorch
light: { color: "#f0772e", radius: 16 }
particles:
  - { count: 10, colors: ["#ffe68a", "#f0772e"], radius: 4, speed: 16, rise: 40, size: 2, glow: true }
---
kind: effect
id: burst
shake: 6
flash: { opacity: 0.6, seconds: 0.5 }
particles:
  - { count: 80, colors: ["#9a5ad0", "#f7f3e3"], speed: 110, rise: 80, gravity: 240, size: 3, seconds: 1.2 }
