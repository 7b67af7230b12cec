import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import { scriptName } from './evaluate.ts';

/** A place in a plugin's bundle or, once mapped, in one of its files. Both numbers count from 1. */
interface Frame {
  readonly plugin: string;
  readonly line: number;
  readonly column: number;
}

interface SourceFrame extends Frame {
  /** Inside the plugin's folder. */
  readonly file: string;
  /** The whole of that file. */
  readonly text: string;
}

// V8 and Firefox both end a frame's line with script:line:column.
const FRAME = new RegExp(`${scriptName('')}([^\\s:]+):(\\d+):(\\d+)\\)?$`, 'gm');

/** The frames of a stack trace that are in plugin code, innermost first. */
function pluginFrames(stack: string): Frame[] {
  return Array.from(stack.matchAll(FRAME), ([, plugin, line, column]) => ({
    plugin,
    line: Number(line),
    column: Number(column),
  }));
}

/** The innermost line of a stack trace that the plugin's author wrote, which a library's lines are not. */
export function sourceOf(stack: string, plugin: string, map: string): SourceFrame | undefined {
  const trace = new TraceMap(map);
  for (const frame of pluginFrames(stack)) {
    if (frame.plugin !== plugin) continue;
    const { source, line, column } = originalPositionFor(trace, { ...frame, column: frame.column - 1 });
    if (source === null || source.startsWith('node_modules/')) continue;
    return { plugin, file: source, line, column: column + 1, text: sourceContentFor(trace, source) ?? '' };
  }
  return undefined;
}
