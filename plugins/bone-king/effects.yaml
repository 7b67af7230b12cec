kind: effect
id: wake
particles:
  - { colors: ["#d23c3c", "#862036"], count: 40, radius: 36, speed: -50, drag: 1, seconds: 0.8, glow: true }
shake: 3
light: { color: "#d23c3c", radius: 90, seconds: 1 }
sound: wake
---
kind: sound
id: wake
volume: 0.45
wave: saw
frequency: 55
attack: 0.4
sustain: 0.3
release: 0.6
filter: -500
notes: [0, 6]
noteTime: 0
---
kind: effect
id: step
particles:
  - { colors: ["#514e70", "#74729a"], count: 4, radius: 5, speed: 16, height: 0, rise: 8, size: 2 }
shake: 1
sound: step
---
kind: sound
id: step
volume: 0.3
frequency: 70
release: 0.1
slide: -0.4
noise: 1
---
kind: effect
id: hurt
particles:
  - { colors: ["#f7f3e3", "#ddd3b8", "#b3a58c"], count: 14, speed: 70, height: 12, rise: 50, gravity: 260, seconds: 0.8, size: 2 }
shake: 3
sound: hurt
---
kind: sound
id: hurt
volume: 0.5
wave: saw
frequency: 130
release: 0.18
slide: -1
noise: 3
bitCrush: 0.2
---
kind: effect
id: raise
particles:
  - { colors: ["#d23c3c", "#f0772e"], count: 10, radius: 14, speed: -30, height: 26, glow: true }
sound: raise
---
kind: sound
id: raise
volume: 0.3
wave: saw
frequency: 90
attack: 0.4
release: 0.15
slide: 0.4
filter: -800
---
kind: effect
id: slam
sprite: shockwave
remains: crater
particles:
  - { colors: ["#ffb545", "#f0772e", "#ffe68a"], count: 18, radius: 10, speed: 90, height: 0, rise: 40, seconds: 0.3, glow: true }
  - { colors: ["#514e70", "#74729a", "#383552"], count: 20, radius: 14, speed: 40, height: 0, rise: 90, gravity: 320, seconds: 0.8, size: 3 }
shake: 5
light: { color: "#f0772e", radius: 56 }
sound: slam
---
kind: sound
id: slam
volume: 0.7
frequency: 85
release: 0.4
slide: -0.3
noise: 4
bitCrush: 0.3
---
kind: effect
id: dust
particles:
  - { colors: ["#74729a", "#a5a6c4", "#514e70"], count: 7, radius: 8, speed: 14, height: 0, rise: 12, seconds: 0.7, size: 3 }
---
kind: effect
id: draw
sound: draw
---
kind: sound
id: draw
volume: 0.2
wave: saw
frequency: 900
attack: 0.3
release: 0.15
slide: 1
noise: 5
filter: 1500
---
kind: effect
id: sweep
sprite: swipe
particles:
  - { colors: ["#f7f3e3", "#a5a6c4"], count: 26, speed: 150, spread: 220, drag: 5, seconds: 0.3, glow: true }
shake: 2
sound: sweep
---
kind: sound
id: sweep
volume: 0.45
wave: noise
frequency: 320
attack: 0.04
release: 0.22
slide: -1
filter: -1400
---
kind: effect
id: stomp
particles:
  - { colors: ["#74729a", "#514e70"], count: 16, radius: 6, speed: 60, height: 0, size: 2 }
shake: 3
sound: stomp
---
kind: sound
id: stomp
volume: 0.55
frequency: 65
release: 0.16
noise: 2
notes: [0, 2]
noteTime: 0.2
---
kind: effect
id: charge
sound: charge
---
kind: sound
id: charge
volume: 0.35
wave: saw
frequency: 70
sustain: 0.3
release: 0.3
slide: 0.2
noise: 2
filter: -600
---
kind: effect
id: crash
sprite: shockwave
particles:
  - { colors: ["#514e70", "#74729a", "#383552", "#a5a6c4"], count: 34, radius: 5, speed: 90, spread: 170, height: 10, rise: 70, gravity: 300, seconds: 1, size: 3 }
  - { colors: ["#ffe68a", "#f7f3e3"], count: 8, radius: 6, speed: 12, height: 24, seconds: 1, glow: true }
shake: 6
sound: crash
---
kind: sound
id: crash
volume: 0.7
wave: noise
frequency: 60
release: 0.55
bitCrush: 0.4
filter: -900
---
kind: effect
id: roar
sprite: shockwave
particles:
  - { colors: ["#d23c3c", "#f0772e", "#862036"], count: 60, speed: 160, height: 12, seconds: 0.7, size: 2, glow: true }
shake: 6
flash: { color: "#d23c3c", opacity: 0.3, seconds: 0.5 }
sound: roar
---
kind: sound
id: roar
volume: 0.6
wave: saw
frequency: 95
attack: 0.06
sustain: 0.4
release: 0.4
slide: -0.08
noise: 1.5
modulation: 28
filter: -1100
---
kind: effect
id: aura
particles:
  - { colors: ["#d23c3c", "#f0772e", "#862036"], count: 3, radius: 8, speed: 6, height: 8, rise: 34, drag: 1, seconds: 0.7, size: 2, glow: true }
---
kind: effect
id: death
particles:
  - { colors: ["#f7f3e3", "#ddd3b8", "#b3a58c"], count: 50, speed: 110, height: 12, rise: 90, gravity: 260, seconds: 1.6, size: 3 }
  - { colors: ["#d23c3c", "#ffb545", "#ffe68a"], count: 40, speed: 160, height: 12, seconds: 0.8, size: 2, glow: true }
shake: 8
light: { color: "#ffe68a", radius: 120, seconds: 1.5 }
sound: death
---
kind: sound
id: death
volume: 0.6
wave: saw
frequency: 150
sustain: 0.6
release: 1
slide: -0.14
noise: 2
modulation: 14
filter: -1000
---
kind: effect
id: crumble
particles:
  - { colors: ["#f7f3e3", "#ddd3b8", "#ffe68a"], count: 8, radius: 8, speed: 30, height: 12, rise: 50, seconds: 0.9, size: 2, glow: true }
shake: 2
sound: crumble
---
kind: sound
id: crumble
volume: 0.15
wave: noise
frequency: 200
randomness: 0.4
release: 0.07
---
kind: effect
id: whiteout
remains: fallen-crown
particles:
  - { colors: ["#f7f3e3", "#ffe68a"], count: 60, speed: 140, height: 10, drag: 2, seconds: 1.2, size: 2, glow: true }
flash: { color: "#f7f3e3", opacity: 1, rise: 0.5, seconds: 0.8 }
sound: whiteout
---
kind: sound
id: whiteout
volume: 0.35
wave: triangle
frequency: 262
randomness: 0
attack: 0.05
release: 0.9
notes: [0, 4, 7, 12, 7, 12, 16]
noteTime: 0.14
