import { gatherArt } from '../../engine/art/art.ts';
import type { Game } from '../../engine/game.ts';
import type { Devices } from '../../engine/session/devices.ts';
import type { Host, NamedFile, Stored } from '../../engine/session/host.ts';
import { LiveRun } from '../../engine/session/live-run.ts';
import type { SaveReport } from '../../engine/session/saves.ts';
import { Session } from '../../engine/session/session.ts';
import { isError, placeText } from '../../kernel/diagnostics/diagnostic.ts';
import type { CoreSchemas } from '../../kernel/packs/pack.ts';
import type { Command, EngineCalls, EngineEvent, Frame, Inspection, Loaded, Loadout } from '../protocol.ts';
import type { Beacon } from './beacon.ts';
import { placeOf } from './faults.ts';
import { type LoadedGame, loadGame, readZip } from './loader.ts';

const randomText = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** Answers the page. `load` comes first. */
export class Engine implements EngineCalls {
  readonly #host: Host;
  readonly #beacon: Beacon;
  #schemas!: CoreSchemas;
  protected game!: Game;
  protected session!: Session;

  constructor(post: (event: EngineEvent) => void, beacon: Beacon) {
    this.#beacon = beacon;
    this.#host = {
      request: post,
      unique: randomText,
      fault: (fault) => {
        const place = placeOf(fault, this.game.packs);
        post({ type: 'fault', part: fault.part, message: fault.message, place: place && placeText(place) });
      },
    };
  }

  async load(loadout: Loadout, stored: Stored, keepRun: boolean): Promise<Loaded> {
    const before = this.session?.runs;
    const run = keepRun && before?.current instanceof LiveRun ? before.current : undefined;
    if (!run) before?.leave();
    const { game, mods } = await this.open(loadout);
    this.#schemas = loadout.catalogue.bundled.schemas;
    this.game = game;
    const session = new Session(game, this.#host, stored, loadout.catalogue.asked);
    this.session = session;
    if (run) session.attempt(() => session.runs.carryOver(run));
    else session.skipAbsentTitle();
    return { art: gatherArt(game.content), mods };
  }

  protected open(loadout: Loadout, previous?: Game): Promise<LoadedGame> {
    return loadGame(loadout, this.#beacon, previous);
  }

  async examine(zip: NamedFile): ReturnType<EngineCalls['examine']> {
    const { pack, diagnostics } = await readZip(zip, this.#schemas);
    return { id: diagnostics.some(isError) ? undefined : pack?.manifest.id, diagnostics };
  }

  store(stored: Stored): SaveReport[] {
    this.session.setStored(stored);
    return this.session.runs.saves;
  }

  frame(devices: Devices, ticks: number): Frame {
    const session = this.session;
    return { scene: session.frame(devices, ticks), screen: session.screen, running: !!session.runs.current };
  }

  command(command: Command): void {
    const session = this.session;
    const { runs } = session;
    session.attempt(() => {
      if (command.type === 'pause') session.pause();
      else if (command.type === 'newRun') runs.start(command.setup);
      else if (command.type === 'resume') runs.resume(command.id, command.without);
      else if (command.type === 'open') runs.open(command.text);
      else if (command.type === 'jumpTo') runs.live.jumpTo(command.room);
      else runs.current = runs.live.rewound(command.ticks);
    });
  }

  inspect(): Inspection {
    const { screen, runs } = this.session;
    if (!runs.simulation) return { screen };
    const { setup, level } = runs.simulation;
    return { screen, run: { setup, level, state: runs.simulation.snapshot(), hash: runs.simulation.hash() } };
  }
}
