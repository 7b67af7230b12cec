kind: sprite
id: bed-north
width: 16
height: 27
anchor: { x: 4, y: 27 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", T: "#c08d55", W: "#f0ead6", V: "#bdb6a8", r: "#862036",
    R: "#c23c44", x: "#0b0a1280" }
rows: |
  .kkkkkkkkkkkkkk.
  .kTTTTTTTTTTTTk.
  .kttttttttttttk.
  .kttttttttttttk.
  .kttttttttttttk.
  .kkkkkkkkkkkkkk.
  .kVVWWWWWWWWVVk.
  .kVVWWWWWWWWVVk.
  .kVVWWWWWWWWVVk.
  .kVVWWWWWWWWVVk.
  .kVVVVVVVVVVVVk.
  .kVVVVVVVVVVVVk.
  .kWWWWWWWWWWWWk.
  .kWWWWWWWWWWWWk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .krrrrrrrrrrrrk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .kttttttttttttk.
  .kwwwwwwwwwwwwk.
  .kwwwwwwwwwwwwk.
  .kkkkkkkkkkkkkk.
  ..xxxxxxxxxxxxx.
  ..xxxxxxxxxxxxx.
---
kind: sprite
id: bed-south
width: 16
height: 27
anchor: { x: 4, y: 27 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", T: "#c08d55", W: "#f0ead6", V: "#bdb6a8", r: "#862036",
    R: "#c23c44", x: "#0b0a1280" }
rows: |
  ................
  ................
  ................
  .kkkkkkkkkkkkkk.
  .kttttttttttttk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .krrrrrrrrrrrrk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .krRRRRRRRRRRrk.
  .kWWWWWWWWWWWWk.
  .kWWWWWWWWWWWWk.
  .kVVVVVVVVVVVVk.
  .kVVWWWWWWWWVVk.
  .kVVWWWWWWWWVVk.
  .kVVWWWWWWWWVVk.
  .kTTTTTTTTTTTTk.
  .kwwwwwwwwwwwwk.
  .kwwwwwwwwwwwwk.
  .kwwwwwwwwwwwwk.
  .kwwwwwwwwwwwwk.
  .kkkkkkkkkkkkkk.
  ..xxxxxxxxxxxxx.
  ..xxxxxxxxxxxxx.
---
kind: sprite
id: bed-west
width: 24
height: 18
anchor: { x: 4, y: 18 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", T: "#c08d55", W: "#f0ead6", V: "#bdb6a8", r: "#862036",
    R: "#c23c44", x: "#0b0a1280" }
rows: |
  kkkk....................
  kTTk....................
  kTTk....................
  kTTkkkkkkkkkkkkkkkkkkkkk
  kTTkVVVVVWWRRRRRRRrRRRtk
  kTTkWWWWVWWRRRRRRRrRRRtk
  kTTkWWWWVWWRRRRRRRrRRRtk
  kTTkWWWWVWWRRRRRRRrRRRtk
  kTTkWWWWVWWRRRRRRRrRRRtk
  kTTkWWWWVWWRRRRRRRrRRRtk
  kttkWWWWVWWRRRRRRRrRRRtk
  kttkVVVVVWWRRRRRRRrRRRtk
  kttkVVVVVWWrrrrrrrrrrrtk
  kttkVVVVVVVrrrrrrrrrrrtk
  kttkwwwwwwwwwwwwwwwwwwtk
  kttkkkkkkkkkkkkkkkkkkkkk
  kkkkxxxxxxxxxxxxxxxxxxxx
  .xxxxxxxxxxxxxxxxxxxxxxx
---
kind: sprite
id: bed-east
width: 24
height: 18
anchor: { x: 4, y: 18 }
palette:
  { k: "#0b0a12", w: "#643d29", t: "#96623a", T: "#c08d55", W: "#f0ead6", V: "#bdb6a8", r: "#862036",
    R: "#c23c44", x: "#0b0a1280" }
rows: |
  ....................kkkk
  ....................kTTk
  ....................kTTk
  kkkkkkkkkkkkkkkkkkkkkTTk
  ktRRRrRRRRRRRWWVVVVVkTTk
  ktRRRrRRRRRRRWWVWWWWkTTk
  ktRRRrRRRRRRRWWVWWWWkTTk
  ktRRRrRRRRRRRWWVWWWWkTTk
  ktRRRrRRRRRRRWWVWWWWkTTk
  ktRRRrRRRRRRRWWVWWWWkTTk
  ktRRRrRRRRRRRWWVWWWWkttk
  ktRRRrRRRRRRRWWVVVVVkttk
  ktrrrrrrrrrrrWWVVVVVkttk
  ktrrrrrrrrrrrVVVVVVVkttk
  ktwwwwwwwwwwwwwwwwwwkttk
  kkkkkkkkkkkkkkkkkkkkkttk
  xxxxxxxxxxxxxxxxxxxxkkkk
  xxxxxxxxxxxxxxxxxxxxxxx.
---
kind: sprite
id: blue-bed-north
extends: bed-north
palette: { r: "#23407a", R: "#3a7fc4" }
---
kind: sprite
id: blue-bed-east
extends: bed-east
palette: { r: "#23407a", R: "#3a7fc4" }
---
kind: sprite
id: blue-bed-south
extends: bed-south
palette: { r: "#23407a", R: "#3a7fc4" }
---
kind: sprite
id: blue-bed-west
extends: bed-west
palette: { r: "#23407a", R: "#3a7fc4" }
