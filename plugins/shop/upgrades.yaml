kind: upgrade
id: vigour
name: Vigour
text: +1 heart
sprite: boons:stout-heart
costs: [30, 60, 120]
stat: maxHp
add: 1
---
kind: upgrade
id: might
name: Might
text: +1 sword damage
sprite: boons:whetstone
costs: [50, 100]
stat: damage
add: 1
---
kind: upgrade
id: second-dash
name: Second Dash
text: Dash twice in a row
sprite: boons:shadow-step
costs: [80]
stat: dashes
add: 1
