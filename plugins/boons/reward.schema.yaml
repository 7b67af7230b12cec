title: RewardBoon
type: object
properties:
  boon: { type: boolean, default: false, description: Whether it offers a choice of boons. }
