// Finds the messages in the source.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { filesIn } from '../files.ts';

export interface Message {
  /** The English, in ICU format, which is also its key in a catalogue. */
  readonly text: string;
  /** Which meaning it has, or an empty string. */
  readonly context: string;
}

interface Call extends Message {
  readonly call: ts.CallExpression;
  readonly literal: ts.Node;
}

/** Where each function takes its message. */
const MESSAGE_AT: Readonly<Record<string, number>> = { t: 0, rich: 0, tAs: 1 };
const SOURCE_FOLDERS = ['app', 'content', 'lib'];

/** Every source file that has a message imports one of these. */
export const IMPORTS_MESSAGES = /\/(t|rich)\.ts';/;

export function callsIn(source: string, path: string): Call[] {
  const calls: Call[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const place = MESSAGE_AT[node.expression.text] ?? -1;
      const [first, literal] = [node.arguments[0], node.arguments[place]];
      if (first && literal && ts.isStringLiteralLike(first) && ts.isStringLiteralLike(literal)) {
        calls.push({ call: node, literal, text: literal.text, context: place ? first.text : '' });
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return calls;
}

/** As gettext joins the two. */
export const keyOf = ({ context, text }: Message): string => `${context}\u0004${text}`;

/** Each message once, in the order of the source, with the files that use it. */
export function allMessages(): (Message & { readonly files: Set<string> })[] {
  const found = new Map<string, Message & { files: Set<string> }>();
  const paths = SOURCE_FOLDERS.flatMap((folder) => filesIn(folder).map((it) => `${folder}/${it}`));
  for (const path of paths.filter((file) => /\.tsx?$/.test(file))) {
    const source = readFileSync(path, 'utf8');
    if (!IMPORTS_MESSAGES.test(source)) continue;
    for (const { text, context } of callsIn(source, path)) {
      const key = keyOf({ text, context });
      if (!found.has(key)) found.set(key, { text, context, files: new Set() });
      found.get(key)?.files.add(path);
    }
  }
  return [...found.values()];
}
