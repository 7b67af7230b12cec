// Runs Debian's Doom engines, zdbsp and omgifol on a WAD. Each call has a folder of its own and cleans it up.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMaps } from './read-wad.ts';

export const FREEDOOM = '/usr/share/games/doom/freedoom2.wad';
const FRAME = { width: 640, height: 480, bytes: 640 * 480 * 3 };

export function inFolder<T>(files: Record<string, string | Uint8Array>, work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'cryptfall-doom-'));
  try {
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Plays d.lmp on m.wad and returns the log. The exit status says nothing: 255 is success. */
function runEngine(engine: string, cwd: string, flags: string) {
  const env = { PATH: process.env.PATH, HOME: cwd, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };
  const args = `-iwad ${FREEDOOM} -file m.wad -timedemo d.lmp ${flags}`.split(' ');
  const options = { cwd, env, encoding: 'latin1', timeout: 200_000, maxBuffer: 1 << 26 } as const;
  const { stdout, stderr, error } = spawnSync(`/usr/games/${engine}`, args, options);
  if (error) throw error;
  return stdout + stderr;
}

function playVanilla(engine: string, flags: string, wad: Uint8Array, demo: Uint8Array) {
  const files = {
    'm.wad': wad,
    'd.lmp': demo,
    'd.cfg': 'screenblocks 11\n',
    'x.cfg': 'startup_delay 0\nshow_endoom 0\ncrispy_hires 0\ncrispy_widescreen 0\n',
  };
  const common = '-nosound -nogui -statdump s.txt -config d.cfg -extraconfig x.cfg';
  const log = inFolder(files, (folder) => runEngine(engine, folder, `${flags} ${common}`));
  if (!/timed \d+ gametics/.test(log)) throw new Error(`${engine} did not play the demo to its end:\n${log}`);
  return { log, finished: /captured for 1 level/.test(log), limitsHit: log.match(/^.*Hit MAX.*$/gm) ?? [] };
}

/** Whether the demo reaches the exit in chocolate-doom. Throws if the map does not load. */
export const finishes = (wad: Uint8Array, demo: Uint8Array) =>
  playVanilla('chocolate-doom', '-nodraw', wad, demo).finished;

/** Draws every tic in crispy-doom. `limitsHit` has a line for each vanilla limit that a view went past. */
export const watchLimits = (wad: Uint8Array, demo: Uint8Array) =>
  playVanilla('crispy-doom', '-noblit', wad, demo);

/** What dsda-doom draws, as RGB, a frame a tic. A frame is nearly a megabyte, so keep the demo short. */
export function framesOf(wad: Uint8Array, demo: Uint8Array) {
  const settings = [
    'cap_videocommand "cat > frames.rgb"',
    'cap_soundcommand "cat > /dev/null"',
    'cap_muxcommand "true"',
    'cap_fps 35',
    'render_wipescreen 0',
    'screenblocks 11',
    'hud_displayed 0',
    'show_messages 0',
    'hudadd_demoprogressbar 0',
  ];
  const files = { 'm.wad': wad, 'd.lmp': demo, 'c.cfg': `${settings.join('\n')}\n` };
  return inFolder(files, (folder) => {
    runEngine('dsda-doom', folder, '-viddump x.mkv -vidmode sw -config c.cfg -nomusic');
    const all = readFileSync(join(folder, 'frames.rgb'));
    return Array.from({ length: Math.floor(all.length / FRAME.bytes) }, (_, index) =>
      all.subarray(index * FRAME.bytes, (index + 1) * FRAME.bytes),
    );
  });
}

/** A copy of the WAD in which the player starts at a spot. `angle` is in degrees anticlockwise from east. */
export function startingAt(wad: Uint8Array, { x, y, angle = 0 }, map = 1) {
  const copy = Uint8Array.from(wad);
  const { things, lump } = readMaps(copy)[map - 1];
  const at = things.findIndex(({ type }) => type === 1) * 10;
  for (const [field, value] of [x, y, angle].entries())
    lump('THINGS').writeInt16LE(Math.round(value), at + field * 2);
  return copy;
}

/** The same WAD with nodes from zdbsp. */
export const withZdbspNodes = (wad: Uint8Array) =>
  inFolder({ 'in.wad': wad }, (cwd) => {
    execFileSync('zdbsp', ['-R', '-o', 'out.wad', 'in.wad'], { cwd, stdio: 'pipe' });
    return readFileSync(join(cwd, 'out.wad'));
  });

/** By map name. Only Debian's own Python has omgifol. */
export const readWithOmgifol = (wad: Uint8Array) =>
  inFolder({ 'm.wad': wad }, (cwd) => {
    const script = join(import.meta.dirname, 'omgifol.py');
    return JSON.parse(
      execFileSync('/usr/bin/python3', [script, 'm.wad'], { cwd, encoding: 'utf8', maxBuffer: 1 << 28 }),
    );
  });
