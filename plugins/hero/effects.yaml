kind: effect
id: swing
light: { color: '#c8fbf4', radius: 28, seconds: 0.15 }
sprite: slash
sound: swing
---
kind: effect
id: dash
sound: dash
particles:
  - { count: 10, colors: ['#a5a6c4', '#74729a'], speed: 50, spread: 50, height: 1, size: 3, seconds: 0.35 }
  - { count: 8, colors: ['#6fd6e8', '#c8fbf4'], speed: -170, spread: 8, radius: 4, height: 5, drag: 5, seconds: 0.3, glow: true }
---
kind: effect
id: glance
sprite: clash
light: { color: '#ffe68a', radius: 24, seconds: 0.15 }
sound: glance
particles:
  - { count: 8, colors: ['#ffe68a', '#f7f3e3'], speed: 90, spread: 120, height: 8, seconds: 0.25, glow: true }
---
kind: effect
id: hurt
sound: hurt
shake: 3
flash: { color: '#d23c3c', opacity: 0.18 }
particles:
  - { count: 12, colors: ['#d23c3c', '#862036'], speed: 50, rise: 50, gravity: 260, size: 2 }
---
kind: effect
id: death
sound: death
shake: 5
flash: { color: '#862036', opacity: 0.5, seconds: 0.8 }
particles:
  - { count: 40, colors: ['#d23c3c', '#862036', '#3a7fc4'], speed: 70, rise: 80, gravity: 240, size: 2, seconds: 1.2 }
---
kind: sound
id: swing
wave: noise
volume: 0.25
frequency: 520
attack: 0.02
release: 0.09
slide: -9
---
kind: sound
id: dash
wave: noise
volume: 0.2
frequency: 180
attack: 0.03
release: 0.14
slide: 6
---
kind: sound
id: glance
wave: triangle
volume: 0.35
frequency: 1500
release: 0.16
modulation: 40
---
kind: sound
id: hurt
wave: saw
frequency: 210
release: 0.2
slide: -2
noise: 0.6
---
kind: sound
id: death
wave: saw
frequency: 190
sustain: 0.1
release: 0.35
notes: [0, -3, -7, -12]
noteTime: 0.18
