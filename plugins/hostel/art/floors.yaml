kind: sprite
id: boards
width: 16
height: 16
palette: { p: "#6b4630", P: "#7a5137", q: "#523425" }
rows: |
  PPPPPPPPPPPqPPPP pppppppppppppppp pppppppppppppppp PPPPPPPppppppppp PPPPPPqPPPPPPPPP
  PPPPPPPPPPPqPPPP pppppppppppppppp pppppppppppppppp PPPPPPPppppppppp PPPPPPqPPPPPPPPP
  PPPPPPPPPPPqPPPP pppppppppppppppp pppppppppppppppp PPPPPPPppppppppp PPPPPPqPPPPPPPPP
  qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
  pppppppppppppppp PPPPPPPPpppppppp ppppqppppppppppp ppppppqppppppppp PPPPPPPPPqPPPPPP
  pppppppppppppppp PPPPPPPPpppppppp ppppqppppppppppp ppppppqppppppppp PPPPPPPPPqPPPPPP
  pppppppppppppppp PPPPPPPPpppppppp ppppqppppppppppp ppppppqppppppppp PPPPPPPPPqPPPPPP
  qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
  pppppqpppppppppp ppppppppqppppppp pppppppppppppppp pppppppppppPPPPP ppppppqPPPPPPPPP
  pppppqpppppppppp ppppppppqppppppp pppppppppppppppp pppppppppppPPPPP ppppppqPPPPPPPPP
  pppppqpppppppppp ppppppppqppppppp pppppppppppppppp pppppppppppPPPPP ppppppqPPPPPPPPP
  qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
  pppppppppqpppppp PPPPPPPPPPPqpppp pppppppppppppqpp pppppppqpppppppp ppppppppPPPPPPPP
  pppppppppqpppppp PPPPPPPPPPPqpppp pppppppppppppqpp pppppppqpppppppp ppppppppPPPPPPPP
  pppppppppqpppppp PPPPPPPPPPPqpppp pppppppppppppqpp pppppppqpppppppp ppppppppPPPPPPPP
  qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq qqqqqqqqqqqqqqqq
---
kind: sprite
id: parquet
width: 16
height: 16
palette: { p: "#6b4630", P: "#7a5137", q: "#523425" }
rows: |
  PPPPPPPqpppqpppq
  PPPPPPPqpppqpppq
  PPPPPPPqpppqpppq
  pppppppqpppqpppq
  PPPPPPPqpppqpppq
  PPPPPPPqpppqpppq
  PPPPPPPqpppqpppq
  qqqqqqqqqqqqqqqq
  pppqpppqPPPPPPPq
  pppqpppqPPPPPPPq
  pppqpppqPPPPPPPq
  pppqpppqpppppppq
  pppqpppqPPPPPPPq
  pppqpppqPPPPPPPq
  pppqpppqPPPPPPPq
  qqqqqqqqqqqqqqqq
---
kind: sprite
id: tiles
width: 8
height: 8
palette: { s: "#565a6b", S: "#7b8090" }
rows: |
  ssssSSSS
  ssssSSSS
  ssssSSSS
  ssssSSSS
  SSSSssss
  SSSSssss
  SSSSssss
  SSSSssss
---
kind: sprite
id: grass
width: 16
height: 16
palette: { g: "#1f3d28", G: "#2f5c33", h: "#3a6e39" }
rows: |
  GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGhGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG
  GGGGGGhGGGGGGGGG GGGGGGGGGGGGGGGG GgGGGGGGGGGGhGGG GGGGGGGGGGGGGhGG GGGGhGGGGGGGGGGG
  GGGGGGhGGGGGGGGG GGGGGgGGGGGGGGGG GhGGGGGGGGGGGhGh GGGGGGGGGGGhGhGG GGGGhGGGGGhGGGGG
  GGGGGGGGGGGGGGgG GGhGGGGGGGGGGGGG GGGGGGGGGGGGGhGh GGGGGGGGGGGhGGGG GGGGGGGGGGhGGGGG
  GGGGGGGGGGGGGGGG GGhGGGGGGGGGGGGG GGGGGGgGGGGGGGGG GGGGGGGGGGGGGhGG GGGGGGGGGGGGGGGG
  GGGGGGGGGGGGGGhG GGhGhGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGhGG GGGGGGGGGGGGGGGG
  GGGGGGGGGGGhGGhG GhGGhGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGhGGGGGGGGGG GGGGGGGGGGGGGGGG
  hGGGGGGGGGGhGGGG GhGGGGGGGGGGGGGG GGGGGGGGhGGGGGGG GGGGhhGGGGGGGGGG GGGGGGGGGhGGGGGG
  hGGGGGGGGGGgGGGG GGGGGGGGGGhGGGGG GGGGGGGGhGGGGGGG GGGGhGGGGGGGGGGg GGGGGGGGGhGGGGGG
  GGGGGhGGGGGgGGGG GGGGgGGGGGgGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG
  GGGGGhGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGg GGGGhGGGGGGGGGGg GGGGGhGGGGGGGGGG
  GhGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGhGGGGGGGG GGGGhGGGGGGGGGGG GGgGGhGGgGGGGGGG
  GhGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGhGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG
  GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGhGGGG GhGGGGGGGGGGGGGG GGGGGGGGGGGGhGGh
  GGGGGGGhGGGGGGGG GGGGGGGGhGGhGGGG GGGGGGGGGGGhGGGG GhGGGgGGGGGGGGGG GGGGGGGGGGGGhGGh
  GGGGGGGhGGGGGGGG GGGGGGGGhGGhGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGgGGGGGGGGGhGGG
---
kind: sprite
id: cobbles
width: 16
height: 16
palette: { i: "#2b2b3a", s: "#565a6b" }
rows: |
  sssisssisssisssi sssisisisssisssi sssisssisssisssi
  sssisssisssisssi sssisssisssisssi sssisssisssisssi
  sssisssisssisssi sssisssisssisssi sssisssisssisssi
  iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii
  sisssisssisssiss sisssisssisssiss sisssisssisssiss
  sisssisssisssiss sisssisssisssiss sisssisssisssiss
  sisssisssisssiss sisssisssisssiss sisssisssisssiss
  iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii
  sssisssisssisssi sssisssissiisssi sssisssisssisssi
  sisisssisssisssi sssisssisssissii sssisssisssisssi
  sssisssisisisssi sssisssisssisssi sssisssisssisssi
  iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii
  sisssisssisssiss sisssisssisssiss sisssisssisssiss
  sisssisssisssiss sisssisssisssiss sisssisssisssiss
  sisssisssisssiss sisssisssisssiss sisssisssisssiss
  iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii iiiiiiiiiiiiiiii
---
kind: sprite
id: path
width: 8
height: 8
palette: { s: "#565a6b", S: "#7b8090" }
rows: |
  SSSSSSSs SSSSSSSs SSSSSSSs
  SSSSSSSs SSSSSSSs SSSSSSSs
  SSSSSSSs SSSSSSSs SSsSSSSs
  SSSSSSSs SSSSSSSs SSSSSSSs
  SSSSSSSs SSSSSSSs SSSSSSSs
  SSSSSSSs SSSSSsSs SSSsSSSs
  SSSSSSSs SSSSSSSs SSSSSSSs
  ssssssss ssssssss ssssssss
---
kind: sprite
id: rug
width: 24
height: 24
palette: { T: "#c08d55", m: "#4a1428", r: "#862036", R: "#c23c44" }
rows: |
  mmmmmmmmmmmmmmmmmmmmmmmm
  mTTTTTTTTTTTTTTTTTTTTTTm
  mTrrrrrrrrrrrrrrrrrrrrTm
  mTrRRmmmmmmRRmmmmmmRRrTm
  mTrRRrrrrrrRRrrrrrrRRrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrRRrrrrrrRRrrrrrrRRrTm
  mTrRRrrrrrrRRrrrrrrRRrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrmrrrrrrrrrrrrrrrrmrTm
  mTrRRrrrrrrRRrrrrrrRRrTm
  mTrRRmmmmmmRRmmmmmmRRrTm
  mTrrrrrrrrrrrrrrrrrrrrTm
  mTTTTTTTTTTTTTTTTTTTTTTm
  mmmmmmmmmmmmmmmmmmmmmmmm
---
kind: sprite
id: runner
width: 24
height: 24
palette: { t: "#96623a", m: "#4a1428", r: "#862036" }
rows: |
  mmmmmmmmmmmmmmmmmmmmmmmm
  mrrrrrrrrrrrrrrrrrrrrrrm
  mrttttttttttttttttttttrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrtrrrrrrrrrrrrrrrrrrtrm
  mrttttttttttttttttttttrm
  mrrrrrrrrrrrrrrrrrrrrrrm
  mmmmmmmmmmmmmmmmmmmmmmmm
