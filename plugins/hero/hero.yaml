kind: hero
id: knight
ai: swordsman
sprite: knight
hurtEffect: hurt
deathEffect: death
stats:
  maxHp: 5
  speed: 60
  damage: 3
  reach: 16
  attackRate: 1
  knockback: 12
  dashes: 1
  dashSpeed: 200
  dashTime: 0.15
  dashCooldown: 0.5
mercyTime: 1
arrivalTime: 0.5
fadeTime: 0.3
hitPause: { hit: 3, kill: 5, hurt: 4, death: 8 }
tuning:
  swingTime: 0.3
  cutTime: 0.1
  spread: 150
  swingPace: 0.6
  swingEffect: swing
  dashEffect: dash
  glanceEffect: glance
