kind: sprite
id: pillar
width: 8
height: 15
anchor: { x: 4, y: 14 }
palette:
  { k: "#0b0a12", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4", x: "#0b0a1280" }
rows: |
  .kkkkkk.
  k555555k
  k544445k
  k555555k
  k333322k
  .k1111k.
  .k5432k.
  .k5432k.
  .k5432k.
  .k4432k.
  .k5432k.
  k554433k
  k443322k
  k221111k
  xxxxxxxx
---
kind: sprite
id: great-pillar
width: 16
height: 24
anchor: { x: 8, y: 22 }
palette:
  { k: "#0b0a12", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4", z: "#0b0a1238",
    x: "#0b0a1280" }
rows: |
  .kkkkkkkkkkkkkk.
  k55555555555555k
  k54444444444445k
  k54333333333345k
  k54344444444345k
  k54333333333345k
  k54444444444445k
  k55555555555555k
  k33333333332222k
  .k111111111111k.
  .k242323222121k.
  .k454543432321k.
  .k454543432321k.
  .k454543432321k.
  .k343432322121k.
  .k454543432321k.
  .k454543432321k.
  .k454543432321k.
  k55555544443333k
  k44444433332222k
  k33333322221111k
  k22222211111111k
  xxxxxxxxxxxxxxxx
  zzzzzzzzzzzzzzzz
---
kind: sprite
id: coffin
width: 8
height: 13
palette:
  { k: "#0b0a12", 1: "#26233a", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4", b: "#b3a58c",
    B: "#ddd3b8", x: "#0b0a1280" }
rows: |
  ..kkkk..
  .k5555k.
  k554445k
  k544b45k
  k54bBb4k
  k544b44k
  k544b44k
  .k54b4k.
  .k5444k.
  .k5555k.
  .k3322k.
  .k2211k.
  .xxxxxx.
---
kind: sprite
id: tomb
width: 16
height: 19
palette:
  { k: "#0b0a12", 2: "#383552", 3: "#514e70", 4: "#74729a", 5: "#a5a6c4", b: "#b3a58c", B: "#ddd3b8",
    x: "#0b0a1280" }
rows: |
  ..kkkkkkkkkkkk..
  .k555555555555k.
  .k544444444445k.
  .k5443bBBb3445k.
  .k543bBBBBb345k.
  .k543bkBBkb345k.
  .k5443bBBb3445k.
  .k543333333345k.
  .k53bBbbbbBb35k.
  .k53b3BBBB3b35k.
  .k543bbbbbb345k.
  .k5443b33b3445k.
  .k5443b33b3445k.
  .k544444444445k.
  .k555555555555k.
  .k222222222222k.
  .k332332233233k.
  .k222222222222k.
  xxxxxxxxxxxxxxxx
---
kind: sprite
id: counter
width: 24
height: 24
palette: { k: "#0b0a12", d: "#3d2620", w: "#643d29", t: "#96623a" }
rows: |
  kkkkkkkkkkkkkkkkkkkkkkkk
  kttttttttttttttttttttttk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kddddddddddddddddddddddk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kddddddddddddddddddddddk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kddddddddddddddddddddddk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kddddddddddddddddddddddk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kwwwwwwwwwwwwwwwwwwwwwwk
  kttttttttttttttttttttttk
  kddddddddddddddddddddddk
  kwwdwwwdwwwdwwwdwwwdwwwk
  kwwdwwwdwwwdwwwdwwwdwwwk
  kkkkkkkkkkkkkkkkkkkkkkkk
---
kind: sprite
id: rug
width: 24
height: 24
palette: { t: "#96623a", y: "#ffb545", n: "#23407a", N: "#1b2c58" }
rows: |
  NNNNNNNNNNNNNNNNNNNNNNNN
  NyttttttttttttttttttttyN
  NtNNNNNNNNNNNNNNNNNNNNtN
  NtNnnnnnnnnnnnnnnnnnnNtN
  NtNnnnNnnNnnnnNnnNnnnNtN
  NtNnnNnnnnNnnNnnnnNnnNtN
  NtNnNnnnnnnNNnnnnnnNnNtN
  NtNnnnnnnnnnnnnnnnnnnNtN
  NtNnnnnnnnnnnnnnnnnnnNtN
  NtNnNnnnnnnNNnnnnnnNnNtN
  NtNnnNnnnnNnnNnnnnNnnNtN
  NtNnnnNnnNnnnnNnnNnnnNtN
  NtNnnnNnnNnnnnNnnNnnnNtN
  NtNnnNnnnnNnnNnnnnNnnNtN
  NtNnNnnnnnnNNnnnnnnNnNtN
  NtNnnnnnnnnnnnnnnnnnnNtN
  NtNnnnnnnnnnnnnnnnnnnNtN
  NtNnNnnnnnnNNnnnnnnNnNtN
  NtNnnNnnnnNnnNnnnnNnnNtN
  NtNnnnNnnNnnnnNnnNnnnNtN
  NtNnnnnnnnnnnnnnnnnnnNtN
  NtNNNNNNNNNNNNNNNNNNNNtN
  NyttttttttttttttttttttyN
  NNNNNNNNNNNNNNNNNNNNNNNN
---
kind: sprite
id: mosaic
width: 8
height: 8
palette: { 1: "#26233a", 3: "#514e70", f: "#2f2c46", F: "#423f5f" }
rows: |
  fff11fff
  ff1331ff
  f13FF31f
  13FFFF31
  1FFFFFF1
  f1FFFF1f
  ff1FF1ff
  fff11fff
