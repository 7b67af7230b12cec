kind: pacing
id: standard
warning: 0.5
fadeIn: 0.3
grace: 0.5
gap: { least: 0.1, most: 0.2 }
awayFromHero: 28
neverWithin: 12
mostAtOnce: 300
circle: { radius: 7, fill: "#d23c3c", outline: "#f0772e" }
warnEffect: warn
spawnEffect: spawn
