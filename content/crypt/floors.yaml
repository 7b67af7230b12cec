kind: floor
id: crypt
name: The Crypt
generator: room-graph:room-graph
tileset: [stone, overgrown, scorched, frozen]
rooms: { least: 6, most: 10 }
growth: { rooms: 1, enemyCount: 0.15, enemyHp: 0.1, enemySpeed: 0.05 }
encounters:
  first: easy
  others: medium
  last: hard
  harderFrom: [2, 4]
  overlap: { from: 2, enemiesLeft: 2 }
  guards: { corridor: 0.5, treasure: 0.5 }
