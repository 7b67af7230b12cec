kind: effect
id: coin
particles:
  - { colors: ["#ffe68a", "#ffb545"], count: 4, speed: 22, rise: 24, seconds: 0.3, glow: true }
sound: coin
---
kind: sound
id: coin
volume: 0.18
wave: triangle
frequency: 1180
release: 0.09
notes: [0, 5]
noteTime: 0.05
---
kind: effect
id: heal
particles:
  - { colors: ["#d23c3c", "#f7f3e3"], count: 12, radius: 5, speed: 10, rise: 36, seconds: 0.7, glow: true }
light: { color: "#d23c3c", radius: 28, seconds: 0.4 }
sound: heal
---
kind: sound
id: heal
volume: 0.3
frequency: 523
randomness: 0
release: 0.2
notes: [0, 4, 7]
---
kind: effect
id: big-heal
particles:
  - { colors: ["#d23c3c", "#f7f3e3", "#ffe68a"], count: 28, radius: 7, speed: 16, rise: 48, seconds: 0.9, size: 2, glow: true }
light: { color: "#d23c3c", radius: 44, seconds: 0.6 }
sound: big-heal
---
kind: sound
id: big-heal
volume: 0.3
frequency: 523
randomness: 0
release: 0.3
notes: [0, 4, 7, 12, 16]
---
kind: effect
id: reward
particles:
  - { colors: ["#ffe68a", "#ffb545", "#f7f3e3"], count: 18, speed: 45, rise: 40, seconds: 0.6, glow: true }
light: { color: "#ffb545", radius: 44, seconds: 0.6 }
sound: reward
---
kind: sound
id: reward
volume: 0.2
wave: triangle
frequency: 784
randomness: 0
release: 0.25
notes: [0, 7, 12]
---
kind: effect
id: chest
particles:
  - { colors: ["#ffe68a", "#ffb545"], count: 26, radius: 4, speed: 26, rise: 80, gravity: 160, seconds: 0.9, glow: true }
shake: 1
light: { color: "#ffe68a", radius: 56, seconds: 0.7 }
sound: chest
---
kind: sound
id: chest
volume: 0.3
wave: triangle
frequency: 392
randomness: 0
release: 0.25
notes: [-12, 0, 4, 7, 12]
