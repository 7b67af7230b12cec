import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level, Room } from '../../../../core/engine/level/level.ts';
import { type Inventory, LONE_ROOM, type Visit } from '../../calls.ts';
import { Input, Picture, Problem, Select } from '../controls.tsx';
import { modFirst, shortId } from '../entry-list.tsx';
import { planOf } from '../plan.ts';
import { useSignal } from '../signal.ts';
import type { Studio } from '../studio.ts';
import type { Player } from './player.ts';

const roomName = ({ type, template }: Room, index: number): string =>
  `${index} ${type}${template ? `, ${template}` : ''}`;

function HeroRoom({ player }: { player: Player }): VNode | null {
  useSignal(player.ticked);
  const room = player.level?.rooms[player.run?.room ?? -1];
  if (!room) return null;
  return <rect class="here" x={room.x - 1} y={room.y - 1} width={room.width + 2} height={room.height + 2} />;
}

function FloorMap({
  player,
  level,
  onPick,
}: {
  player: Player;
  level: Level;
  onPick(room: number): void;
}): VNode {
  const plan = useMemo(() => planOf(level), [level]);
  return (
    <div class="easel map">
      <Picture pixels={plan} />
      <svg viewBox={`0 0 ${level.width} ${level.height}`} aria-hidden="true">
        {level.rooms.map((room, index) => (
          <rect
            key={index}
            class="target"
            x={room.x}
            y={room.y}
            width={room.width}
            height={room.height}
            onPointerUp={() => onPick(index)}
          >
            <title>{roomName(room, index)}</title>
          </rect>
        ))}
        <HeroRoom player={player} />
      </svg>
    </div>
  );
}

/** Chooses what is played: a floor, a room of it or a template, and perhaps a fight to have there. */
export function Places({ studio: { player }, inventory }: { studio: Studio; inventory: Inventory }): VNode {
  const { visit, level } = player;
  const { seed, floor, generator, options, template } = visit;
  const idsOf = (kind: string): string[] => modFirst(inventory.entries[kind]).map(({ id }) => id);
  const onFloor = (change: Partial<Visit>): void =>
    void player.go({ seed, floor, generator, options, ...change });
  const fight = (change: Partial<Visit>): void => onFloor({ template, draft: visit.draft, ...change });
  const isLone = level?.generator === LONE_ROOM;
  const bosses = new Set(inventory.bosses);
  const enemies = idsOf('enemy').map((id) => [id, bosses.has(id) ? `${id} (boss)` : id] as const);
  return (
    <>
      <h2>Go to</h2>
      <div class="pair">
        <Input label="Seed" value={seed} onChange={(text) => onFloor({ seed: text || '1' })} />
        <Input
          label="Floor"
          value={`${floor}`}
          range={{ min: 1 }}
          onChange={(text) => onFloor({ floor: Number(text) })}
        />
      </div>
      <Select
        label="Generator"
        value={generator ?? ''}
        none="the floor's own"
        options={inventory.generators.map(({ id }) => [id, shortId(id)] as const)}
        onChange={(id) => onFloor({ generator: id || undefined, options: undefined })}
      />
      {level && <FloorMap player={player} level={level} onPick={(room) => isLone || onFloor({ room })} />}
      <Select
        label="Room"
        value={visit.room?.toString() ?? ''}
        none={
          isLone ? 'the template' : visit.enemy || visit.encounter ? 'one that suits the fight' : 'the start'
        }
        options={
          isLone
            ? []
            : (level?.rooms.map((room, index) => [`${index}`, roomName(room, index)] as const) ?? [])
        }
        onChange={(index) => onFloor({ room: index ? Number(index) : undefined })}
      />
      <Select
        label="Template"
        title="Plays one room template alone."
        value={template ?? ''}
        none="the whole floor"
        options={[...new Set([...idsOf('room'), ...(template ? [template] : [])])]}
        onChange={(id) => onFloor({ template: id || undefined })}
      />
      <Select
        label="Encounter"
        value={visit.encounter ?? ''}
        none="the room's own"
        options={idsOf('encounter')}
        onChange={(id) => fight({ encounter: id || undefined })}
      />
      <Select
        label="Enemy or boss"
        value={visit.enemy ?? ''}
        none="the room's own"
        options={enemies}
        onChange={(id) => fight({ enemy: id || undefined })}
      />
      <Problem text={player.problem} />
    </>
  );
}
