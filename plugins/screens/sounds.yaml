kind: sound
id: menu-move
wave: triangle
frequency: 520
release: 0.04
volume: 0.2
randomness: 0
---
kind: effect
id: menu-move
sound: menu-move
---
kind: sound
id: menu-choose
wave: triangle
frequency: 440
release: 0.1
volume: 0.3
randomness: 0
notes: [0, 7]
noteTime: 0.05
---
kind: effect
id: menu-choose
sound: menu-choose
---
kind: sound
id: menu-back
wave: triangle
frequency: 392
release: 0.08
volume: 0.25
randomness: 0
notes: [0, -5]
noteTime: 0.05
---
kind: effect
id: menu-back
sound: menu-back
---
kind: sound
id: menu-refuse
wave: saw
frequency: 110
release: 0.08
volume: 0.2
randomness: 0
notes: [0, -1]
noteTime: 0.09
---
kind: effect
id: menu-refuse
sound: menu-refuse
---
kind: sound
id: menu-buy
wave: triangle
frequency: 660
release: 0.18
volume: 0.3
randomness: 0
notes: [0, 4, 7, 12]
noteTime: 0.06
---
kind: effect
id: menu-buy
sound: menu-buy
