import { definePlugin } from 'cryptfall/sdk';
import { advance, rosterOf, slotOf, startFight } from './fight.ts';
import { duelWith, encounterFor, type Grade, type Setting } from './grading.ts';
import { warnings } from './warnings.ts';

export { type Grade, gradeOf } from './grading.ts';
export type * from './schemas.gen.ts';

declare module 'cryptfall/sdk' {
  interface GameEvents {
    /** `answer` gets an id for each enemy of every wave. */
    rosterRequested: Setting & { readonly room: number; answer(enemies: readonly string[]): void };
  }
  interface RunEvents {
    /** `wave` counts from 1, up to `waves`. `enemies` has an id for each one that is coming. */
    waveSpawned: {
      readonly wave: number;
      readonly waves: number;
      readonly grade: Grade | undefined;
      readonly enemies: readonly string[];
    };
    /** It takes the place of any waves still to come. */
    encounterRequested: { readonly encounter: string } | { readonly enemy: string };
  }
}

export default definePlugin(({ hooks, content }) => {
  hooks.hudWidgets.tap((widgets) => widgets.add('warnings', warnings(content)));

  hooks.floorStarted.tap((_, run) => {
    const { rooms } = run.level;
    const lair = rooms.findIndex(({ type }) => type === 'boss');
    run.setStairsOpen(lair < 0 || !encounterFor(content, run, rooms[lair], lair));
  });

  hooks.roomEntered.tap(({ room, index }, run) => {
    slotOf(run).fight = null;
    if (run.isCleared(index)) return;
    // Enemies that are here already, put by another plugin or a test, are the whole of the fight.
    const encounter = run.enemies.length > 0 ? { waves: [] } : encounterFor(content, run, room, index);
    if (encounter) startFight(content, run, encounter);
  });

  hooks.encounterRequested.tap((request, run) => {
    const encounter =
      'enemy' in request
        ? duelWith(content.get('enemy', request.enemy).id)
        : content.get('encounter', request.encounter);
    startFight(content, run, encounter);
  });

  hooks.rosterRequested.tap(({ room, answer, ...setting }) => {
    const encounter = encounterFor(content, setting, setting.level.rooms[room], room);
    answer(encounter ? rosterOf(encounter, setting.floor) : []);
  });

  hooks.tick.tap((_, run) => {
    const slot = slotOf(run);
    if (!slot.fight || !advance(content, run, slot.fight)) return;
    slot.fight = null;
    run.clearRoom();
  });

  hooks.roomLeft.tap((_, run) => {
    slotOf(run).fight = null;
  });

  hooks.roomCleared.tap(({ room }, run) => {
    slotOf(run).fight = null;
    if (room.type === 'boss') run.setStairsOpen(true);
  });

  hooks.stairsBlocked.tap((_, run) => {
    if (!run.banner)
      run.announce('The stairs are sealed until the boss is dead', { style: 'hint', seconds: 2 });
  });
});
