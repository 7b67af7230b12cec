kind: effect
id: door-bang
sound: bang
shake: 2
particles:
  - { count: 8, colors: ["#96623a", "#643d29"], speed: 40, radius: 4, rise: 10, drag: 5, seconds: 0.5 }
---
kind: effect
id: door-swing
sound: desk-bell
light: { color: "#ffe68a", radius: 44, seconds: 0.8 }
particles:
  - { count: 12, colors: ["#ffe68a", "#f0ead6"], speed: 22, radius: 5, rise: 20, seconds: 0.8, glow: true }
---
kind: effect
id: latch
sound: jingle
shake: 1
particles:
  - { count: 10, colors: ["#a9b0bd", "#3a7fc4"], speed: 45, rise: 50, gravity: 240, seconds: 0.7, size: 2 }
---
kind: effect
id: jingle
sound: jingle
light: { color: "#f0ead6", radius: 34, seconds: 0.5 }
---
kind: effect
id: creak
sound: creak
---
kind: effect
id: fireflies
particles:
  - { count: 1, colors: ["#d8f080b0", "#ffe68a80"], speed: 6, rise: 3, drag: 0, seconds: 4, glow: true }
---
kind: sound
id: bang
volume: 0.6
wave: triangle
frequency: 120
slide: -0.5
noise: 1
release: 0.18
filter: -600
---
kind: sound
id: desk-bell
volume: 0.25
frequency: 1568
randomness: 0
release: 0.7
---
kind: sound
id: jingle
volume: 0.2
wave: triangle
frequency: 1760
release: 0.12
notes: [0, 5, 2, 9]
noteTime: 0.05
---
kind: sound
id: creak
volume: 0.08
wave: saw
frequency: 150
slide: 0.3
attack: 0.03
sustain: 0.08
tremolo: 0.6
repeatTime: 0.02
filter: -900
