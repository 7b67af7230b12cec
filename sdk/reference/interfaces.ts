import { readFileSync } from 'node:fs';
import ts from 'typescript';

export interface Member {
  readonly name: string;
  /** The whole declaration. */
  readonly signature: string;
  readonly type: string;
  readonly comment: string;
}

/** An interface, or an exported function or constant, as its source file has it. */
interface Declared extends Member {
  readonly bases: readonly string[];
  readonly members: readonly Member[];
}

const tidy = (text: string): string =>
  text
    .replace(/\/\*\*.*?\*\/|\breadonly |^export (const|function) /gs, '')
    .replace(/\s+/g, ' ')
    .replace(/[;,] ([})])/g, ' $1')
    .replace(/\( | \)/g, (bracket) => bracket.trim())
    .replace(/;$/, '')
    .trim();

const commentOf = (node: ts.Node): string =>
  ts
    .getJSDocCommentsAndTags(node)
    .map(({ comment }) => ts.getTextOfJSDocComment(comment) ?? '')
    .join(' ');

function memberOf(node: ts.NamedDeclaration & { type?: ts.TypeNode; body?: ts.Node }): Member {
  const text = node.getSourceFile().text.slice(node.getStart(), node.body?.getStart() ?? node.getEnd());
  return {
    name: node.name?.getText() ?? '',
    signature: tidy(text),
    type: tidy(node.type?.getText() ?? ''),
    comment: commentOf(node),
  };
}

const isExported = (node: ts.Declaration): boolean =>
  (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0;

const isPublic = (node: ts.ClassElement): boolean =>
  ts.isMethodDeclaration(node) && !ts.isPrivateIdentifier(node.name);

/** The interfaces of a file, those that it merges into the SDK's included, and its exported functions and classes. */
export function declaredIn(file: string): Declared[] {
  const found: Declared[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isInterfaceDeclaration(node)) {
      const bases = node.heritageClauses?.flatMap(({ types }) => types.map((type) => type.getText())) ?? [];
      found.push({ ...memberOf(node), bases, members: node.members.map(memberOf) });
    } else if (ts.isClassDeclaration(node) && isExported(node)) {
      found.push({ ...memberOf(node), bases: [], members: node.members.filter(isPublic).map(memberOf) });
    } else if (ts.isFunctionDeclaration(node) && isExported(node)) {
      found.push({ ...memberOf(node), bases: [], members: [] });
    } else if (ts.isVariableDeclaration(node) && isExported(node)) {
      const { initializer } = node;
      const member = memberOf(node);
      const isArrow = initializer && ts.isArrowFunction(initializer);
      const signature = isArrow
        ? member.name + memberOf(initializer).signature.replace(/ =>$/, '')
        : member.signature;
      found.push({ ...member, signature, bases: [], members: [] });
    } else ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return found;
}
