kind: figure
id: player
marker: player
sprite: hero:knight
---
kind: figure
id: boss
marker: boss
sprite: bone-king:king
---
kind: figure
id: chest
marker: chest
sprite: pickups:chest
---
kind: figure
id: shopkeeper
marker: shopkeeper
sprite: shop:keeper
