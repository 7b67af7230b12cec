kind: effect
id: warn
particles:
  - { colors: ["#f0772e", "#d23c3c"], count: 8, radius: 7, speed: -12, height: 0, rise: 14, glow: true }
light: { color: "#f0772e", radius: 18, seconds: 0.6 }
sound: warn
---
kind: sound
id: warn
volume: 0.15
wave: triangle
frequency: 160
attack: 0.12
release: 0.15
slide: 0.8
---
kind: effect
id: spawn
particles:
  - { colors: ["#f0772e", "#ffb545", "#d23c3c"], count: 12, radius: 4, speed: 16, height: 0, rise: 50, glow: true }
  - { colors: ["#514e70", "#383552"], count: 6, speed: 30, height: 0, rise: 40, gravity: 200, size: 2 }
light: { color: "#f0772e", radius: 26, seconds: 0.3 }
sound: spawn
---
kind: sound
id: spawn
volume: 0.25
wave: saw
frequency: 90
attack: 0.04
release: 0.2
noise: 2
filter: -700
