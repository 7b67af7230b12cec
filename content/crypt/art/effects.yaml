kind: effect
id: embers
particles:
  - { count: 1, colors: ["#ffb545", "#f0772e"], speed: 7, height: 2, rise: 16, drag: 0.5, seconds: 0.8, glow: true }
---
kind: effect
id: motes
particles:
  - { count: 1, colors: ["#74729a80", "#a5a6c460"], speed: 4, rise: 2, drag: 0, seconds: 5, glow: true }
---
kind: effect
id: door-slam
sound: door-slam
shake: 2
light: { color: "#d23c3c", radius: 36, seconds: 0.6 }
particles:
  - { count: 12, colors: ["#74729a", "#514e70"], speed: 45, radius: 4, height: 1, rise: 8, drag: 5, seconds: 0.6, size: 2 }
---
kind: effect
id: door-rise
sound: door-rise
shake: 3
light: { color: "#ffe68a", radius: 48, seconds: 0.9 }
particles:
  - { count: 16, colors: ["#ffe68a", "#f7f3e3", "#ffb545"], speed: 26, radius: 5, rise: 24, seconds: 0.9, size: 2, glow: true }
---
kind: effect
id: unlock
sound: unlock
shake: 2
light: { color: "#f7f3e3", radius: 36, seconds: 0.5 }
particles:
  - { count: 18, colors: ["#a5a6c4", "#74729a", "#514e70"], speed: 50, radius: 3, rise: 60, gravity: 260, seconds: 0.9, size: 2 }
---
kind: effect
id: key-taken
sound: key-taken
light: { color: "#f7f3e3", radius: 36, seconds: 0.5 }
particles:
  - { count: 14, colors: ["#f7f3e3", "#ffe68a"], speed: 45, rise: 20, seconds: 0.6, size: 2, glow: true }
---
kind: effect
id: door-pass
sound: footfalls
---
kind: effect
id: descent
sound: descent
light: { color: "#6fd6e8", radius: 70, seconds: 1.5 }
particles:
  - { count: 30, colors: ["#6fd6e8", "#c8fbf4"], speed: 10, radius: 7, rise: 50, drag: 1, seconds: 1.4, size: 2, glow: true }
