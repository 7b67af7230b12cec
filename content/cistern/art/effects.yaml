kind: effect
id: mist
particles:
  - { count: 1, colors: ["#4fc0c880", "#c8fbf460"], speed: 5, rise: 3, drag: 0, seconds: 4, glow: true }
---
kind: effect
id: dripping
particles:
  - { count: 1, colors: ["#4fc0c8", "#1f6f86"], speed: 4, radius: 4, height: 8, gravity: 120, seconds: 0.45 }
---
kind: effect
id: splash
extends: undead:bone-hit
particles:
  - { count: 9, colors: ["#4fc0c8", "#c8fbf4"], speed: 40, height: 5, rise: 55, gravity: 260, size: 2 }
---
kind: effect
id: breaker
extends: bone-king:crash
particles:
  - { count: 50, colors: ["#1f6f86", "#4fc0c8", "#c8fbf4"], speed: 90, spread: 170, rise: 90, gravity: 280, seconds: 1, size: 3 }
---
kind: effect
id: shell-burst
sprite: undead:impact
sound: undead:bone-burst
shake: 1
particles:
  - { count: 14, colors: ["#e0603c", "#a8382c", "#f0772e"], speed: 55, rise: 60, gravity: 280, seconds: 0.8, size: 2 }
---
kind: effect
id: jelly-burst
extends: undead:ghost-burst
light: { color: "#f0a0c8" }
particles:
  - { count: 22, colors: ["#f0a0c8", "#c05a9c"], speed: 35, height: 8, rise: 30, seconds: 0.9, size: 2, glow: true }
---
kind: effect
id: pop
sound: pop
particles:
  - { count: 6, colors: ["#f0a0c8", "#f7f3e3"], speed: 30, seconds: 0.25, glow: true }
---
kind: sound
id: pop
volume: 0.12
frequency: 520
release: 0.05
slide: 9
---
kind: sound
id: gurgle
volume: 0.08
frequency: 170
release: 0.07
slide: 4
notes: [0, 5, 2, 7, 3]
noteTime: 0.11
