kind: theme
id: theme
colors:
  ink: "#0b0a12"
  panel: "#171525"
  edge: "#514e70"
  light: "#383552"
  text: "#f7f3e3"
  dim: "#a5a6c4"
  faint: "#74729a"
  accent: "#ffb545"
  glow: "#6fd6e8"
  danger: "#d23c3c"
overlay: 0.6
rowHeight: 11
choiceDelay: 0.4
deathDelay: 1.2
sprites: { logo: logo, cursor: cursor, corner: corner, flourish: flourish, coin: coin }
sounds: { move: menu-move, choose: menu-choose, back: menu-back, refuse: menu-refuse, buy: menu-buy }
rooms:
  start: { color: "#f7f3e3" }
  combat: { color: "#a5a6c4" }
  corridor: { color: "#74729a" }
  treasure: { color: "#ffe68a", sprite: map-chest }
  shop: { color: "#7cb860", sprite: coin }
  boss: { color: "#d23c3c", sprite: map-skull }
  exit: { color: "#3a7fc4", sprite: map-stairs }
