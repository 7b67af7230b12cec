import { statSync } from 'node:fs';
import type { Diagnostic } from '../../../core/kernel/diagnostics/diagnostic.ts';
import type { Pack } from '../../../core/kernel/packs/pack.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { bundledPacks, PackLoader, type Selection } from '../../../core/node/packs.ts';
import { type LocalServer, serveLocally } from '../../../core/node/server.ts';
import { catalogueOf } from '../../../core/node/site.ts';
import { PackSource } from '../../../core/node/source.ts';
import { Validator } from '../../../core/node/validate.ts';
import { watchSources } from '../../../core/node/watch.ts';
import type { News } from '../wire.ts';
import { Feed } from './feed.ts';
import { ModFolder } from './mod-folder.ts';
import { routes } from './routes.ts';
import { saveRoom } from './save-room.ts';

/** The full check waits this long after a save, so that it does not hold up the reload. */
const QUIET_MS = 400;

interface WorkshopOptions extends Selection {
  readonly port?: number;
  /** Called with all that `validate` finds, at the start and after each save. */
  onChecked?(diagnostics: readonly Diagnostic[]): void;
}

/** Watches a mod's folder and serves the workshop for it. The mod's code is run only in the browser. */
export async function serveWorkshop(path: string, options: WorkshopOptions = {}): Promise<LocalServer> {
  const { mods = [], without = [], port = 0, onChecked } = options;
  const { root } = new PackSource(path);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${path} is not a folder. Name a mod's folder, or make one with "cryptfall new".`);
  const loader = await PackLoader.open({ mods: [root, ...mods], without });
  const first = await loader.read();
  const absent = first.diagnostics.find(({ code, file }) => code === 'no-manifest' && file === root);
  if (absent) throw new Refusal(`${root}: ${absent.message}`);
  const { readings: _, ...base } = catalogueOf(first, without);
  const feed = new Feed(base);
  const folder = new ModFolder(root);
  const validator = new Validator(loader);
  const listeners = new Set<(news: News) => void>();
  let pack: Pack | undefined;
  let checked: News | undefined;
  let timer: NodeJS.Timeout | undefined;

  const tell = (news: News): void => {
    for (const listener of listeners) listener(news);
  };
  const check = async (): Promise<void> => {
    const { mark } = feed;
    const diagnostics = await validator.check().catch(asDiagnostics(root));
    if (mark !== feed.mark) return;
    checked = { type: 'checked', diagnostics };
    tell(checked);
    onChecked?.(diagnostics);
  };
  const reread = async (): Promise<void> => {
    const readings = await Promise.all(loader.sources.map((source) => source.read(bundledPacks().schemas)));
    pack = readings[0].pack;
    if (!feed.publish(readings)) return;
    checked = undefined;
    tell({ type: 'changed', mark: feed.mark });
    clearTimeout(timer);
    timer = setTimeout(check, QUIET_MS);
  };
  const answer = routes({
    parcelAfter: (mark) => feed.parcelAfter(mark),
    saveRoom: (edit) => saveRoom(folder, pack, edit),
    subscribe(listener) {
      listeners.add(listener);
      listener({ type: 'changed', mark: feed.mark });
      if (checked) listener(checked);
      return () => listeners.delete(listener);
    },
  });

  const stopWatching = await watchSources(loader.sources, reread);
  const stop = async (): Promise<void> => {
    await stopWatching();
    clearTimeout(timer);
  };
  try {
    const server = await serveLocally(answer, port);
    return { ...server, close: () => stop().then(server.close) };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** An edit can make the command line untrue, as by renaming a mod that `--without` names. */
const asDiagnostics =
  (file: string) =>
  (error: unknown): Diagnostic[] => {
    if (!(error instanceof Refusal)) throw error;
    return [{ severity: 'error', code: 'fault', message: error.message, file, line: 1, column: 1 }];
  };
