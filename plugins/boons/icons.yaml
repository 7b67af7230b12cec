kind: sprite
id: rune
width: 11
height: 11
palette: { k: "#0b0a12", C: "#c8fbf4", v: "#56307a", V: "#9a5ad0" }
rows: |
  ....kkk....
  ...kVVVk...
  ..kVvvvVk..
  .kVvvCvvVk.
  .kVvCCvvVk.
  .kVvvCCvVk.
  .kVvvCvvVk.
  .kVvvCvvVk.
  ..kVvvvVk..
  ...kVVVk...
  ....kkk....
---
kind: sprite
id: whetstone
width: 11
height: 11
palette:
  k: "#0b0a12"
  s: "#514e70"
  S: "#74729a"
  l: "#a5a6c4"
  w: "#f7f3e3"
  T: "#643d29"
  g: "#ffb545"
  y: "#ffe68a"
rows: |
  ........kk.
  ...k...kwwk
  ..kyk.kwwlk
  .kyyykwwlk.
  ..kykwwlk..
  .kgkwwlkk..
  ..kgwlkSSk.
  ..kTgkSlSsk
  .kTkkgSSsk.
  kgk..kkssk.
  .k.....kk..
---
kind: sprite
id: long-blade
width: 11
height: 11
palette: { k: "#0b0a12", l: "#a5a6c4", w: "#f7f3e3", T: "#643d29", U: "#3a7fc4", c: "#6fd6e8" }
rows: |
  .........k.
  ........kwk
  .......kwlk
  ......kwlk.
  .....kwlk..
  ..k.kwlk...
  .kUkwlk....
  ..kUlk.....
  .kTkUk.....
  kck.k......
  .k.........
---
kind: sprite
id: quick-hands
width: 11
height: 11
palette: { k: "#0b0a12", g: "#ffb545", y: "#ffe68a" }
rows: |
  .....kkkk..
  ....kyyygk.
  ...kyyygk..
  ..kyyygkk..
  .kyyyyyygk.
  ..kkkyygk..
  ...kyygk...
  ..kyygk....
  ..kygk.....
  .kygk......
  ..kk.......
---
kind: sprite
id: last-stand
width: 11
height: 11
palette: { k: "#0b0a12", w: "#f7f3e3", T: "#643d29", o: "#96623a", M: "#862036", r: "#d23c3c", g: "#ffb545" }
rows: |
  .k.........
  kgkkkkkkk..
  korrrrrrrk.
  korrwwwrrMk
  korrwkwrMk.
  korrwwwrrMk
  koMMMMMMMk.
  kokkkkkkk..
  kok........
  kTk........
  .k.........
---
kind: sprite
id: keen-edge
width: 11
height: 11
palette: { k: "#0b0a12", w: "#f7f3e3", r: "#d23c3c", y: "#ffe68a" }
rows: |
  .....k.....
  ...kkrkk...
  ..krrrrrk..
  .krkkrkkrk.
  .krkwwwkrk.
  krrrwywrrrk
  .krkwwwkrk.
  .krkkrkkrk.
  ..krrrrrk..
  ...kkrkk...
  .....k.....
---
kind: sprite
id: bone-burst
width: 11
height: 11
palette: { k: "#0b0a12", b: "#ddd3b8", w: "#f7f3e3" }
rows: |
  .k...k...k.
  kwk.kwk.kwk
  .kbkkbkkbk.
  ..k.kkk.k..
  .kkkwwwkkk.
  kwbkwkwkbwk
  .kkkbbbkkk.
  ..k.kkk.k..
  .kbkkbkkbk.
  kwk.kwk.kwk
  .k...k...k.
---
kind: sprite
id: spirit-blade
width: 11
height: 11
palette: { k: "#0b0a12", U: "#3a7fc4", c: "#6fd6e8", C: "#c8fbf4" }
rows: |
  ...kkk.....
  ..kUcckk...
  ...kkcCck..
  .k.k.kcCck.
  kUkUkkcCCck
  .k.k.kcCCck
  kUkUkkcCCck
  .k.k.kcCck.
  ...kkcCck..
  ..kUcckk...
  ...kkk.....
---
kind: sprite
id: stout-heart
width: 11
height: 11
palette: { k: "#0b0a12", w: "#f7f3e3", M: "#862036", r: "#d23c3c" }
rows: |
  ..kk...kk..
  .krrk.krrk.
  krrrrkrrrrk
  krrrrwrrrMk
  krrrwwwrrMk
  krrrrwrrrMk
  .krrrrrrMk.
  ..krrrrMk..
  ...krMMk...
  ....kMk....
  .....k.....
---
kind: sprite
id: thorns
width: 11
height: 11
palette: { k: "#0b0a12", r: "#d23c3c", E: "#3a7050", G: "#7cb860" }
rows: |
  .....k.....
  ..k.kGk.k..
  .kGkEEEkGk.
  ..kEEkEEk..
  .kEEkkkEEk.
  kGEkkrkkEGk
  .kEEkkkEEk.
  ..kEEkEEk..
  .kGkEEEkGk.
  ..k.kGk.k..
  .....k.....
---
kind: sprite
id: leech
width: 11
height: 11
palette: { k: "#0b0a12", b: "#ddd3b8", w: "#f7f3e3", M: "#862036", r: "#d23c3c" }
rows: |
  .kkkkkkkkk.
  kMMMMMMMMMk
  kwwbwbwbwwk
  kwwbkkkbwwk
  .kwbk.kbwk.
  .kwbk.kbwk.
  .kwk...kwk.
  .krk...krk.
  ..k....krk.
  .krk....k..
  ..k........
---
kind: sprite
id: ward
width: 11
height: 11
palette: { k: "#0b0a12", u: "#23407a", U: "#3a7fc4", c: "#6fd6e8", C: "#c8fbf4" }
rows: |
  .kkkkkkkkk.
  kCCCCCCCCck
  kCUUUCUUuck
  kCUUUCUUuck
  kCUCCCCCuck
  kCUUUCUUuck
  .kCUUCUuck.
  .kCUUUUuck.
  ..kcUuuck..
  ...kccck...
  ....kkk....
---
kind: sprite
id: second-wind
width: 11
height: 11
palette: { k: "#0b0a12", f: "#f0772e", g: "#ffb545", y: "#ffe68a" }
rows: |
  ....kkk....
  ...kyyyk...
  ..kykkkgk..
  ..kyk.kgk..
  .kkkykgkkk.
  kyyyyyggggk
  .kkkkgkkkk.
  ....kgk....
  ....kgk....
  ...kfffk...
  ....kkk....
---
kind: sprite
id: swift-boots
width: 11
height: 11
palette: { k: "#0b0a12", w: "#f7f3e3", t: "#3d2620", T: "#643d29", o: "#96623a" }
rows: |
  .....kkkk..
  .kk.kooook.
  kwwkkTTTTk.
  .kwwwoooTk.
  ..kwwoooTk.
  ...kkoooTk.
  ....kooooTk
  ...kooooook
  ...kooooook
  ...kttktttk
  ....kk.kkk.
---
kind: sprite
id: feather
width: 11
height: 11
palette: { k: "#0b0a12", l: "#a5a6c4", v: "#56307a", V: "#9a5ad0" }
rows: |
  .......kkk.
  .....kkVVVk
  ....kVVVlvk
  ...kVVVlvvk
  ..kVVVlvvk.
  ..kVVlvvvk.
  .kVVlvvvk..
  .kVlvvkk...
  .klkkk.....
  klk........
  .k.........
---
kind: sprite
id: shadow-step
width: 11
height: 11
palette: { k: "#0b0a12", v: "#56307a", V: "#9a5ad0" }
rows: |
  ...........
  .kk..kk....
  kvvkkVVk...
  .kvvkkVVk..
  ..kvvkkVVk.
  ...kvvkkVVk
  ..kvvkkVVk.
  .kvvkkVVk..
  kvvkkVVk...
  .kk..kk....
  ...........
---
kind: sprite
id: ember-trail
width: 11
height: 11
palette: { k: "#0b0a12", w: "#f7f3e3", r: "#d23c3c", f: "#f0772e", g: "#ffb545", y: "#ffe68a" }
rows: |
  .....k.....
  ....krk....
  ...krrk.k..
  ..kkrfrkrk.
  .krkrffrrk.
  .krrfgffrk.
  krrfgygfrrk
  krfgyyygfrk
  .krfywyfrk.
  ..krfgfrk..
  ...kkkkk...
---
kind: sprite
id: clover
width: 11
height: 11
palette: { k: "#0b0a12", y: "#ffe68a", e: "#21403a", E: "#3a7050", G: "#7cb860" }
rows: |
  ...kk.kk...
  ..kGGkGGk..
  .kGGGkGGEk.
  kGGGGEGGEEk
  kGGGEEEGEEk
  .kkEEyEEkk.
  kGGGEEEGGEk
  kGGEEeGGEEk
  .kEEEeEEEk.
  ..kkkeekk..
  .....kk....
---
kind: sprite
id: lodestone
width: 11
height: 11
palette: { k: "#0b0a12", l: "#a5a6c4", w: "#f7f3e3", M: "#862036", r: "#d23c3c" }
rows: |
  ...kkkkk...
  ..krrrrrk..
  .krrrrrrMk.
  krrrMkrrrMk
  krrMk.krrMk
  krrMk.krrMk
  krrMk.krrMk
  kwwlk.kwwlk
  kwwlk.kwwlk
  .kkk...kkk.
  ...........
---
kind: sprite
id: midas
width: 11
height: 11
palette: { k: "#0b0a12", f: "#f0772e", g: "#ffb545", y: "#ffe68a" }
rows: |
  ...kkkkk...
  ..kyyyygk..
  .kyyyyyygk.
  kyyyyyyygfk
  kykkyyykkfk
  kykkyyykkfk
  kyyyykyygfk
  .kgyyyygfk.
  ..kykykgk..
  ..kgfgffk..
  ...kkkkk...
