kind: effect
id: toll
sound: toll
shake: 2
light: { color: "#6fd6e8", radius: 70, seconds: 0.4 }
particles:
  - { count: 20, colors: ["#6fd6e8", "#c8fbf4"], speed: 90, glow: true }
---
kind: effect
id: drop
sound: crash
shake: 6
particles:
  - { count: 36, colors: ["#74729a", "#514e70"], radius: 16, height: 0, speed: 70, rise: 60, gravity: 260, size: 2 }
---
kind: effect
id: clang
sound: clang
shake: 1
particles:
  - { count: 8, colors: ["#ffe68a", "#ffb545"], height: 10, speed: 70, gravity: 200, glow: true }
---
kind: effect
id: wail
sound: toll
shake: 5
flash: { color: "#6fd6e8", opacity: 0.3, seconds: 0.5 }
particles:
  - { count: 50, colors: ["#6fd6e8", "#3a7fc4"], radius: 50, speed: -70, seconds: 0.9, glow: true }
---
kind: effect
id: shatter
sound: crash
shake: 7
flash: { opacity: 0.6, seconds: 0.6 }
particles:
  - { count: 50, colors: ["#ffb545", "#96623a"], height: 12, speed: 90, rise: 90, gravity: 260, size: 3, seconds: 1.4 }
  - { count: 40, colors: ["#6fd6e8", "#c8fbf4"], radius: 10, speed: 14, rise: 60, seconds: 1.6, glow: true }
---
kind: sound
id: toll
frequency: 147
release: 1.2
volume: 0.3
notes: [0, 12, 15, 19]
noteTime: 0
---
kind: sound
id: clang
wave: triangle
frequency: 620
release: 0.25
volume: 0.25
notes: [0, 6]
noteTime: 0
---
kind: sound
id: crash
wave: noise
frequency: 70
release: 0.5
with: toll
