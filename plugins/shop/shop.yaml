kind: shop
id: pedlar
keeper: keeper
greeting: The dead have no use for gold. I do.
pickups: 2
boons: 2
boonPrices: { common: 35, rare: 55, epic: 80 }
markup: 0.25
buyEffect: buy
refuseEffect: refuse
---
kind: ware
id: small-heal
name: Heart
text: Restores 1 heart
pickup: pickups:small-heal
price: 12
---
kind: ware
id: big-heal
name: Great Heart
text: Restores 3 hearts
pickup: pickups:big-heal
price: 28
