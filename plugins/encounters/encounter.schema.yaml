title: EncounterDocument
description: The waves of enemies that one room holds. Give it a grade, and it joins that grade's pool.
type: object
required: [waves]
properties:
  grade:
    enum: [easy, medium, hard, deadly, guard, boss]
    description: >-
      The pool that it is drawn from. The first four fill combat rooms, `guard` corridors and vaults, and
      `boss` the boss room. Without a grade it runs only when asked for.
  weight: { type: number, minimum: 0, default: 1, description: How often it is drawn from its pool. }
  from: { type: integer, minimum: 1, default: 1, description: The first floor that has it. }
  to: { type: integer, minimum: 1, notBelow: from, description: The last floor that has it. }
  floors:
    type: array
    minItems: 1
    items: { type: string, ref: floor }
    description: Keeps it to the floors of these documents, where such encounters replace the others of their grade.
  waves:
    type: array
    minItems: 1
    maxItems: 100
    description: The room is cleared when every wave has come and no enemy is left.
    items:
      type: object
      required: [enemies]
      properties:
        trigger:
          default: previous-dead
          description: >-
            When it comes: `at-once`, `previous-dead`, `{ seconds: 5 }` after sealing, or `{ fewerThan: 3 }`
            enemies left once the previous wave is in. Given both numbers, it comes at whichever is first.
          anyOf:
            - enum: [at-once, previous-dead]
            - type: object
              minProperties: 1
              reason: This wave would never come, so the doors would never open.
              properties:
                seconds: { type: number, minimum: 0, maximum: 300, description: Since the room was sealed. }
                fewerThan:
                  type: integer
                  minimum: 1
                  description: Enemies left in the room.
                  reason: This wave would never come, so the doors would never open.
        group:
          type: integer
          minimum: 0
          maximum: 9
          description: The spawn points that it prefers. Unless given, the first wave has 0, the second 1, and so on.
        enemies:
          type: array
          minItems: 1
          maxItems: 100
          description: Who comes. A wave brings at most 2,000.
          items:
            type: object
            required: [enemy]
            properties:
              enemy: { type: string, ref: enemy }
              count:
                type: integer
                minimum: 1
                maximum: 500
                default: 1
                description: Before the floor's `enemyCount` multiplies it. Guards and bosses are not multiplied.
