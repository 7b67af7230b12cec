kind: hud
id: look
text: "#f7f3e3"
dim: "#a5a6c4"
panel: "#0b0a12c0"
edge: "#383552"
hearts: { x: 8, y: 8, sprite: heart, spacing: 9, most: 9, low: 1 }
purse:
  x: 8
  y: 19
  coin: coin
  stairs: stairs
  key: key
  gold: "#ffe68a"
  keys: { blue: "#3a7fc4", red: "#d23c3c", yellow: "#ffe68a" }
minimap:
  x: 276
  y: 4
  width: 40
  height: 30
  scale: 0.27
  smallest: [3, 2]
  largest: [6, 4]
  link: "#514e70"
  current: "#6fd6e8"
  unknown: "#514e70"
  rooms:
    start: "#f7f3e3"
    combat: "#a5a6c4"
    corridor: "#74729a"
    treasure: "#ffe68a"
    shop: "#7cb860"
    boss: "#d23c3c"
    exit: "#3a7fc4"
bossBar: { y: 13, width: 120, fill: "#d23c3c", shine: "#f0772e", trail: "#ffe68a", drain: 0.25, skull: skull }
banner: { y: 40, size: 16, hintY: 158, fade: 0.2 }
