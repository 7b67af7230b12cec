kind: effect
id: offer
sound: offer
---
kind: sound
id: offer
volume: 0.25
frequency: 440
randomness: 0
attack: 0.05
release: 0.6
notes: [0, 7, 14, 15]
noteTime: 0.11
---
kind: effect
id: gain
particles:
  - { colors: ["#9a5ad0", "#6fd6e8", "#ffe68a"], count: 36, radius: 10, speed: 14, height: 0, rise: 60, seconds: 1, size: 2, glow: true }
light: { color: "#9a5ad0", radius: 60, seconds: 0.8 }
sound: gain
---
kind: sound
id: gain
volume: 0.3
wave: triangle
frequency: 440
randomness: 0
release: 0.45
notes: [0, 4, 7, 11, 12, 19]
noteTime: 0.06
---
kind: effect
id: critical
particles:
  - { colors: ["#ffe68a", "#f7f3e3"], count: 14, speed: 110, height: 7, drag: 7, seconds: 0.3, size: 2, glow: true }
shake: 2
sound: critical
---
kind: sound
id: critical
volume: 0.3
wave: triangle
frequency: 1500
release: 0.15
slide: -4
---
kind: effect
id: embers
particles:
  - { colors: ["#f0772e", "#ffb545", "#d23c3c"], count: 3, radius: 3, speed: 8, height: 2, rise: 22, size: 2, glow: true }
---
kind: effect
id: thorns
particles:
  - { colors: ["#7cb860", "#3a7050"], count: 40, speed: 170, drag: 4, seconds: 0.35, size: 2 }
sound: thorns
---
kind: sound
id: thorns
volume: 0.25
wave: saw
frequency: 500
release: 0.15
noise: 3
slide: -3
---
kind: effect
id: ward
particles:
  - { colors: ["#c8fbf4", "#6fd6e8"], count: 26, radius: 9, speed: 70, height: 6, size: 2, glow: true }
shake: 2
light: { color: "#6fd6e8", radius: 48 }
sound: ward
---
kind: sound
id: ward
volume: 0.3
frequency: 1760
release: 0.3
notes: [0, -5, 3]
noteTime: 0.03
---
kind: effect
id: second-wind
particles:
  - { colors: ["#ffe68a", "#ffb545", "#f7f3e3"], count: 60, radius: 8, speed: 60, rise: 70, seconds: 1.2, size: 2, glow: true }
shake: 4
flash: { color: "#ffe68a", opacity: 0.5, seconds: 0.6 }
sound: second-wind
---
kind: sound
id: second-wind
volume: 0.35
wave: triangle
frequency: 262
randomness: 0
release: 0.7
notes: [0, 7, 12, 16, 19, 24]
---
kind: effect
id: wave
sound: wave
---
kind: sound
id: wave
volume: 0.12
frequency: 700
attack: 0.02
release: 0.15
slide: 2
