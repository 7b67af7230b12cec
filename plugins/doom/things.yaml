# What the base game becomes in Doom. The ghost keeps the default, an imp.
kind: patch
target: enemy/undead:skeleton
set: { doomThing: 3002 } # demon
---
kind: patch
target: enemy/crypt:barrow-knight
set: { doomThing: 69 } # hell knight
---
kind: patch
target: enemy/crypt:wraith
set: { doomThing: 3005 } # cacodemon
---
kind: patch
target: enemy/bone-king:king
set: { doomThing: 3003 } # baron of hell
---
kind: patch
target: pickup/pickups:coin
set: { doomThing: 2015 } # armour bonus
---
kind: patch
target: pickup/pickups:small-heal
set: { doomThing: 2011 } # stimpack
---
kind: patch
target: pickup/pickups:big-heal
set: { doomThing: 2012 } # medikit
---
kind: patch
target: tileset/crypt:overgrown
set: { doomTheme: overgrown }
---
kind: patch
target: tileset/crypt:scorched
set: { doomTheme: scorched }
---
kind: patch
target: tileset/crypt:frozen
set: { doomTheme: frozen }
