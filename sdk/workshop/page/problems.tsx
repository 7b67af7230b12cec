import type { VNode } from 'preact';
import {
  type Diagnostic,
  diagnosticText,
  isError,
  placeText,
} from '../../../core/kernel/diagnostics/diagnostic.ts';
import type { Studio } from './studio.ts';

const MOST_SHOWN = 50;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function DiagnosticList({ diagnostics }: { diagnostics: readonly Diagnostic[] }): VNode {
  return (
    <>
      {diagnostics.slice(0, MOST_SHOWN).map((one) => (
        <article key={diagnosticText(one)} class={`diagnostic ${one.severity}`}>
          <p>
            <code>{placeText(one)}</code> <b>{one.code}</b> {one.message}
          </p>
          {one.frame && <pre>{one.frame}</pre>}
        </article>
      ))}
      {diagnostics.length > MOST_SHOWN && <p>And {diagnostics.length - MOST_SHOWN} more.</p>}
    </>
  );
}

interface Health {
  readonly mood: 'good' | 'warning' | 'error';
  readonly words: string;
}

export function healthOf({ connected, version, troubles, diagnostics, broken }: Studio): Health {
  const errors = diagnostics.filter(isError).length + troubles.length;
  if (!connected) return { mood: 'error', words: 'No server' };
  if (errors > 0 || broken) return { mood: 'error', words: counted(Math.max(1, errors), 'error') };
  if (diagnostics.length > 0) return { mood: 'warning', words: counted(diagnostics.length, 'warning') };
  return { mood: 'good', words: version === 0 ? 'Loading' : 'No faults' };
}

function headlineOf({ connected, stopped, broken, inventory }: Studio): string {
  if (!connected) return 'The server has stopped. Run "cryptfall dev" again, and this page goes on.';
  if (stopped) return 'The game has stopped. Saving a file starts it again.';
  if (!broken) return 'This version is running.';
  return inventory?.mod ? 'The last good version is still running.' : 'The game is running without the mod.';
}

/** Everything that is wrong with the mod, over whichever panel is open. */
export function Problems({ studio, onClose }: { studio: Studio; onClose(): void }): VNode {
  const { diagnostics, troubles } = studio;
  const { mood, words } = healthOf(studio);
  return (
    <section class={`problems ${mood}`} role="alert">
      <header>
        <h2>{words}</h2>
        <p>{headlineOf(studio)}</p>
        {studio.stopped && (
          <button type="button" onClick={() => studio.reload()}>
            Start again
          </button>
        )}
        <button type="button" onClick={onClose}>
          Hide
        </button>
      </header>
      <div class="scroll">
        {troubles.map((trouble) => (
          <p key={trouble} class="diagnostic error">
            {trouble}
          </p>
        ))}
        <DiagnosticList
          diagnostics={diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a)))}
        />
      </div>
    </section>
  );
}
