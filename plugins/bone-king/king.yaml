kind: enemy
id: king
name: THE BONE KING
hp: 20
speed: 30
damage: 2
radius: 8
knockback: 0
ai: king
sprite: king
hurtEffect: hurt
deathEffect: death
tuning:
  wake: 1
  idle: 0.5
  moves: [slam, sweep]
  walkBeyond: 60
  walkUntil: 30
  guarded: true
  blowsAnOpening: 1
  openColor: "#ffe68a"
  glanceHint: Strike just after he attacks
  weapon: cleaver
  wakeEffect: wake
  stepEffect: step
  slam:
    windUp: 0.6
    active: 0.15
    recover: 0.4
    length: 52
    width: 20
    push: 16
    shown: true
    windUpEffect: raise
    effect: slam
    endEffect: dust
  sweep:
    windUp: 0.5
    active: 0.2
    recover: 0.3
    radius: 30
    degrees: 220
    push: 20
    shown: true
    windUpEffect: draw
    effect: sweep
  charge:
    windUp: 0.4
    active: 10
    recover: 1
    speed: 100
    push: 20
    shown: true
    windUpEffect: stomp
    effect: charge
    endEffect: crash
  rage:
    below: 0.5
    hitPause: 6
    roar: 0.5
    speed: 1.3
    haste: 0.2
    moves: [charge, sweep, charge, slam]
    tint: "#ff9a8a"
    effect: roar
    aura: aura
  death:
    hitPause: 10
    dissolve: 1.5
    fade: 0.5
    linger: 1.8
    fellsCourt: true
    banner: BONE KING DEFEATED
    crumbleEffect: crumble
    fadeEffect: whiteout
