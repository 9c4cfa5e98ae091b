import { isAscii, plainDigits } from '../../language/digits.ts';
import type { Failed } from '../core/result.ts';
import { NOTATION } from './failures.ts';

/** A no-break space, a thin space or an apostrophe, where some countries mark thousands with one. */
const THOUSANDS =
  /(?<![\d０-９])[\d０-９]+(?:[\u00A0\u2004-\u200A\u202F\u205F'’][\d０-９]{3}(?![\d０-９]))+/;

/** Looks at the text as it was typed, since tidying makes every space alike. */
export function markedThousands(typed: string): Failed | undefined {
  if (isAscii(typed) && !typed.includes("'")) return undefined;
  const [number] = THOUSANDS.exec(plainDigits(typed).replace(/\p{Cf}/gu, '')) ?? [];
  if (number === undefined) return undefined;
  return NOTATION.thousands({ text: number });
}

/** A game written as it may be on its own, but before a size in a tidied position. */
export function bareGame(plain: string): Failed | undefined {
  const [, code] = /(?:^|\+) ?([04]?\.[0-7]{1,32}) ?:/.exec(plain) ?? [];
  if (code) {
    return NOTATION.bareCode({ code });
  }
  if (!/(?:^|\+) ?(?:s ?= ?\{|\{[^{}]*\} ?:)/.test(plain)) return undefined;
  return NOTATION.bareSet();
}
