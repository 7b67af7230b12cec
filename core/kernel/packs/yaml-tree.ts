import { Composer, type CST, type Document, Lexer, Parser } from 'yaml';
import { LIMITS } from './limits.ts';

/** Thrown where a text is nested so deep that to go on would exhaust the stack. */
export class TooDeep extends Error {
  constructor(readonly offset: number) {
    super(`this is nested more than ${LIMITS.depth} deep. Flatten it.`);
  }
}

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.depth * 2) throw new TooDeep(parser.offset - 1);
  }
  yield* parser.end();
}

/** The documents of a text, with the place of every node and any syntax errors. */
export const yamlTrees = (text: string): Generator<Document.Parsed> =>
  new Composer({ uniqueKeys: false }).compose(tokensOf(text));
