# The stronger dead of the deeper floors.
kind: enemy
id: barrow-knight
extends: undead:skeleton
name: Barrow Knight
hp: 13
speed: 34
gold: 5
knockback: 0.3
sprite: barrow-knight
tuning: { attackRange: 32, lungeLength: 32, windUpTime: 0.45 }
---
kind: sprite
id: barrow-knight
extends: undead:skeleton
palette: { b: "#96623a", B: "#f0a040", W: "#ffe68a", m: "#1b2c58", r: "#23407a" }
---
kind: enemy
id: wraith
extends: undead:ghost
name: Wraith
hp: 5
gold: 5
sprite: wraith
tuning: { aimTime: 0.45, cooldown: 0.6, retreatSpeed: 45 }
---
kind: sprite
id: wraith
extends: undead:ghost
palette: { u: "#862036", c: "#d23c3c", C: "#ffb0a0", N: "#86203690", O: "#4a142890" }
light: { color: "#d23c3c" }
---
kind: enemy
id: banshee
extends: undead:ghost
name: Banshee
hp: 7
gold: 6
sprite: banshee
tuning: { shots: 3, fan: 24, aimTime: 0.7, cooldown: 1.4 }
---
kind: sprite
id: banshee
extends: undead:ghost
palette: { u: "#56307a", c: "#9a5ad0", C: "#e4c8fb", N: "#56307a90", O: "#2c184890" }
light: { color: "#9a5ad0" }
---
kind: enemy
id: black-knight
extends: barrow-knight
name: Black Knight
hp: 22
speed: 42
damage: 2
gold: 8
knockback: 0.1
sprite: black-knight
tuning: { attackRange: 44, lungeLength: 48, lungeTime: 0.15 }
---
kind: sprite
id: black-knight
extends: undead:skeleton
palette: { b: "#383552", B: "#514e70", W: "#74729a", R: "#ff3b30" }
light: { color: "#d23c3c", radius: 24, glow: 0.15 }
---
kind: enemy
id: lich
extends: banshee
name: Lich
hp: 14
damage: 2
gold: 9
sprite: lich
tuning: { shots: 5, fan: 22, keepAway: 80 }
---
kind: sprite
id: lich
extends: undead:ghost
palette: { u: "#3a7050", c: "#7cb860", C: "#e0f8b0", N: "#3a705090", O: "#21403a90" }
light: { color: "#7cb860" }
