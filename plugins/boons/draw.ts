import type { Content, Run } from 'cryptfall/sdk';
import type { BoonDocument, BoonRulesDocument } from './schemas.gen.ts';

export const rulesOf = (content: Content): BoonRulesDocument => content.get('boon-rules', 'boons:standard');

/** Up to `count` different boons that the hero has room for: a rarity by weight, then a boon of it. */
export function drawBoons(content: Content, run: Run, count: number): BoonDocument[] {
  const { rarities } = rulesOf(content);
  const random = run.random('boons');
  const weightOf = (rarity: BoonDocument['rarity']): number =>
    rarities[rarity].weight + rarities[rarity].luck * Math.max(0, run.stat('luck'));
  let pool = content
    .all('boon')
    .filter(({ id, most, rarity }) => run.stat(id) < most && weightOf(rarity) > 0);
  const drawn: BoonDocument[] = [];
  while (drawn.length < count && pool.length > 0) {
    const rarity = random.weighted([...new Set(pool.map((boon) => boon.rarity))], weightOf);
    const ofRarity = pool.filter((boon) => boon.rarity === rarity);
    const unlike = ofRarity.filter((boon) => drawn.every(({ category }) => category !== boon.category));
    const boon = random.pick(unlike.length > 0 ? unlike : ofRarity);
    drawn.push(boon);
    pool = pool.filter((other) => other !== boon);
  }
  return drawn;
}

export const iconOf = (boon: BoonDocument): string => boon.sprite ?? 'boons:rune';
