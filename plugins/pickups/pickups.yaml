kind: pickup
id: coin
sprite: coin
gold: 1
pull: 30
scatter: 13
effect: coin
---
kind: pickup
id: small-heal
sprite: heart
heal: 1
effect: heal
---
kind: pickup
id: big-heal
sprite: big-heart
heal: 3
effect: big-heal
---
kind: chest
id: wooden
sprite: chest
effect: chest
