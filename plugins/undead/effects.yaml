kind: effect
id: bone-hit
sprite: impact
sound: bone-hit
shake: 1
particles:
  - { count: 6, colors: ['#f7f3e3', '#ddd3b8'], speed: 50, height: 7, rise: 40, gravity: 260 }
---
kind: effect
id: bone-burst
sprite: impact
remains: bone-pile
sound: bone-burst
shake: 2
particles:
  - { count: 22, colors: ['#f7f3e3', '#ddd3b8', '#b3a58c'], speed: 60, height: 6, rise: 70, gravity: 280, size: 2, seconds: 0.9 }
---
kind: effect
id: rattle
sound: rattle
---
kind: effect
id: lunge
sound: lunge
particles:
  - { count: 4, colors: ['#74729a'], speed: 20, height: 0, seconds: 0.3 }
---
kind: effect
id: ghost-hit
sprite: impact
sound: ghost-burst
particles:
  - { count: 6, colors: ['#6fd6e8', '#c8fbf4'], height: 8, glow: true }
---
kind: effect
id: ghost-burst
sprite: ripple
sound: ghost-burst
shake: 2
light: { color: '#6fd6e8' }
particles:
  - { count: 24, colors: ['#6fd6e8', '#c8fbf4', '#3a7fc4'], speed: 35, height: 8, rise: 30, size: 2, seconds: 0.9, glow: true }
---
kind: effect
id: gather
light: { color: '#9a5ad0', radius: 30, seconds: 0.7 }
sound: gather
particles:
  - { count: 12, colors: ['#c8fbf4', '#9a5ad0'], speed: -25, radius: 12, height: 8, drag: 0, seconds: 0.55, glow: true }
---
kind: effect
id: bolt-fired
sound: bolt
---
kind: effect
id: bolt-burst
particles:
  - { count: 7, colors: ['#9a5ad0', '#c8fbf4'], speed: 35, seconds: 0.3, glow: true }
---
kind: effect
id: wisps
particles:
  - { count: 1, colors: ['#3a7fc4', '#6fd6e880'], speed: 5, radius: 3, height: 1, rise: 4, seconds: 0.7, glow: true }
---
kind: effect
id: bolt-trail
particles:
  - { count: 1, colors: ['#9a5ad0'], speed: 8, height: 0, size: 2, seconds: 0.4, glow: true }
---
kind: sound
id: bone-hit
wave: square
volume: 0.35
frequency: 310
release: 0.06
slide: -8
noise: 1.5
---
kind: sound
id: bone-burst
wave: noise
volume: 0.4
frequency: 420
release: 0.07
notes: [0, -4, 2, -7]
noteTime: 0.045
---
kind: sound
id: rattle
wave: square
volume: 0.12
frequency: 620
release: 0.02
notes: [0, 2, 4]
noteTime: 0.06
---
kind: sound
id: lunge
wave: noise
volume: 0.18
frequency: 300
attack: 0.02
release: 0.08
---
kind: sound
id: ghost-burst
volume: 0.35
frequency: 720
release: 0.4
slide: -2
modulation: 12
---
kind: sound
id: gather
volume: 0.12
frequency: 260
attack: 0.45
release: 0.1
slide: 1
---
kind: sound
id: bolt
wave: triangle
volume: 0.3
frequency: 880
release: 0.15
slide: -7
