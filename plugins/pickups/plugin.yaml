id: pickups
name: Pickups
description: Hearts and gold, what enemies drop, the rewards for clearing a room, and the chest.
version: 0.1.0
api: 1
main: index.ts
kinds:
  pickup: pickup.schema.yaml
  reward: reward.schema.yaml
  chest: chest.schema.yaml
hooks:
  pickupCollected:
    type: event
    description: The hero has taken a pickup, and has its healing and gold.
  pickupRequested:
    type: event
    description: Anyone may emit this to drop a pickup in the current room.
  rewardGiven:
    type: event
    description: A cleared room or a chest has given a reward. Plugins that add fields to `reward` act on them here.
content: [pickups.yaml, rewards.yaml, sprites.yaml, effects.yaml]
