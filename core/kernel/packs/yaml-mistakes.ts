import type { YAMLError } from 'yaml';

export const HASH_REMEDY =
  'YAML reads a row that starts with # as a comment. Use another character (a wall is W), and write the rows in a block after "|".';

interface Mistake {
  readonly code: string;
  readonly span: readonly [number, number];
  readonly message: string;
}

/** A value, after `key:` or `-`, that starts with a character which YAML keeps for itself. */
const UNQUOTED = /(?<=[:-] +)(?:[*@%`!]|[>|](?![-+\d]{0,2}\s*(?:#|$)))[^,}\]]*/;

/** Slips that a line shows by itself. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [
    /^ *```.*/,
    'this line is from a Markdown code block, and is not YAML. Remove it, and the one that closes the block.',
  ],
  [
    /(?<=^[ \w.:-]*)[\u00a0\u3000]/,
    'this looks like a space, but is another character, as in text copied from a web page. Type a space.',
  ],
  [/(?<=^[ -]*[\w.]+):(?=\S)(?!.*: )/, 'YAML needs a space after this colon. Add one.'],
];

/** Puts the parser's complaint in terms of what the author did, and what to do instead. */
export function explainSyntax({ code, pos, message }: YAMLError, text: string): Mistake {
  const lineStart = text.lastIndexOf('\n', Math.max(0, pos[0] - 1)) + 1;
  const line = text.slice(lineStart, lineStart + 1000).split('\n')[0];
  const tab = /^ *\t/.exec(line);
  if (tab || code === 'TAB_AS_INDENT') {
    const at = tab ? lineStart + tab[0].length - 1 : pos[0];
    const remedy = 'this line is indented with a tab, which YAML does not allow. Use spaces.';
    return { code: 'tab-indent', span: [at, at + 1], message: remedy };
  }
  for (const [pattern, remedy] of SLIPS) {
    const slip = pattern.exec(line);
    if (!slip) continue;
    const at = lineStart + slip.index;
    return { code: 'yaml-syntax', span: [at, at + slip[0].length], message: remedy };
  }
  const unquoted = UNQUOTED.exec(line);
  if (unquoted) {
    const value = unquoted[0].replace(/ #.*/, '').trimEnd();
    const at = lineStart + unquoted.index;
    const remedy = `YAML gives ${value[0]} a meaning of its own. Put the value in quotes: "${value}".`;
    return { code: 'needs-quotes', span: [at, at + value.length], message: remedy };
  }
  // In braces, the parser notices only on a later line that the comment has taken the closing one.
  const from = /^flow/i.test(message) ? text.lastIndexOf('\n', text.lastIndexOf('{', pos[0])) + 1 : lineStart;
  const colour = /(?<=: +)#[\da-f]{3,8}\b/i.exec(text.slice(from, lineStart + line.length));
  if (colour) {
    const at = from + colour.index;
    const remedy = `YAML reads ${colour[0]} as a comment. Put it in quotes: "${colour[0]}".`;
    return { code: 'needs-quotes', span: [at, at + colour[0].length], message: remedy };
  }
  const remedy =
    code === 'BLOCK_AS_IMPLICIT_KEY'
      ? 'Line up the fields of a map, and put text that holds ": " in quotes.'
      : 'Check the indentation, quotes and brackets here.';
  return {
    code: 'yaml-syntax',
    span: pos,
    message: `${message[0].toLowerCase()}${message.slice(1)}. ${remedy}`,
  };
}
