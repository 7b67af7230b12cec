kind: sound
id: door-slam
volume: 0.7
wave: triangle
frequency: 95
slide: -0.4
noise: 1.2
sustain: 0.04
release: 0.3
delay: 0.12
filter: -500
---
kind: sound
id: door-rise
volume: 0.4
wave: triangle
frequency: 294
randomness: 0
sustain: 0.05
release: 0.35
notes: [0, 7, 12, 16]
noteTime: 0.08
with: stone-grind
---
kind: sound
id: stone-grind
volume: 0.3
wave: saw
frequency: 55
noise: 3
attack: 0.05
sustain: 0.25
release: 0.2
filter: -300
---
kind: sound
id: unlock
volume: 0.3
wave: square
frequency: 420
release: 0.05
notes: [0, -5, 7]
noteTime: 0.07
with: stone-grind
---
kind: sound
id: key-taken
volume: 0.4
wave: triangle
frequency: 784
randomness: 0
release: 0.25
notes: [0, 5, 12]
---
kind: sound
id: footfalls
volume: 0.25
frequency: 110
noise: 2
release: 0.06
filter: -400
notes: [0, -2, 1]
noteTime: 0.13
---
kind: sound
id: descent
volume: 0.45
wave: triangle
frequency: 587
randomness: 0
sustain: 0.08
release: 0.6
delay: 0.2
notes: [0, -5, -9, -12, -17]
noteTime: 0.14
---
kind: sound
id: drip
volume: 0.1
frequency: 900
randomness: 0.3
slide: 30
release: 0.05
delay: 0.25
---
kind: sound
id: draught
volume: 0.09
frequency: 90
randomness: 0.2
noise: 12
attack: 1.6
sustain: 0.5
release: 2
filter: -160
---
kind: sound
id: far-bell
volume: 0.07
frequency: 147
randomness: 0
attack: 0.02
release: 3
delay: 0.4
notes: [0, 12, 15, 19]
noteTime: 0
