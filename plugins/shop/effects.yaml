kind: effect
id: buy
particles:
  - { colors: ["#ffe68a", "#ffb545"], count: 14, speed: 30, rise: 50, gravity: 160, glow: true }
sound: buy
---
kind: sound
id: buy
volume: 0.25
wave: triangle
frequency: 988
randomness: 0
release: 0.2
notes: [0, 0, 7]
noteTime: 0.06
---
kind: effect
id: refuse
sound: refuse
---
kind: sound
id: refuse
volume: 0.2
wave: square
frequency: 140
release: 0.08
filter: -900
notes: [0, -3]
noteTime: 0.11
