import { LIMITS } from '../core/limits.ts';
import { heapsOf, positionOf, type GameId, type Part, type Position } from '../core/position.ts';
import { ok, type Failed, type Result } from '../core/result.ts';
import type { Rule } from '../core/ruleset.ts';
import { tidy } from '../core/typed-text.ts';
import { nim } from '../games/nim.ts';
import { rulesetOf } from '../games/registry.ts';
import { NOTATION } from './failures.ts';
import { formatPosition } from './format.ts';
import { bareGame, markedThousands } from './slips.ts';
import { leadingGame, summands, termsOf } from './terms.ts';

/** How a spreadsheet writes a long number. */
const SCIENTIFIC = /(?<![\d.])\d+(?:\.\d+)?e[+-]?\d+/;

/** The position that a game starts from unless another is chosen. */
export function openingOf(game: GameId, rule: Rule): Position {
  return positionOf(rulesetOf(game).openings[rule]);
}

function tooLong(text: string): Failed | undefined {
  if (text.length <= LIMITS.characters) return undefined;
  return NOTATION.characters({ count: text.length });
}

/** Reads a position as people type it. Sizes that follow no game's name belong to `game`. */
export function parsePosition(text: string, game: GameId = nim.id): Result<Position> {
  const refusal = tooLong(text) ?? markedThousands(text);
  if (refusal) return refusal;
  const plain = tidy(text);
  const misplaced = bareGame(plain);
  if (misplaced) return misplaced;
  if (plain === '') return NOTATION.empty();
  const parts: Part[] = [];
  let ruleset = rulesetOf(game);
  for (const summand of summands(plain)) {
    if (summand.trim() === '') {
      return NOTATION.lonePlus();
    }
    for (const term of termsOf(summand, ruleset)) {
      if (!term.ok) return term;
      ruleset = term.value.ruleset;
      const rounded = !ruleset.lettered && SCIENTIFIC.exec(term.value.text);
      if (rounded) return NOTATION.scientific({ text: rounded[0] });
      const read = ruleset.read(term.value.text, formatPosition(openingOf(ruleset.id, 'normal')));
      if (!read.ok) return read;
      const mark = parts.at(-1)?.game === ruleset.id && ruleset.parting?.mark;
      parts.push(...read.value.map((part, i) => (mark && i === 0 ? mark(part) : part)));
    }
  }
  const position = positionOf(parts);
  const heaps = heapsOf(position).length;
  if (heaps <= LIMITS.heaps) return ok(position);
  return NOTATION.heaps({ count: heaps });
}

const gameOf = (term: string): string => term.slice(0, term.lastIndexOf(':'));

/** Reads a game with no sizes: `kayles`, `subtract(1,3,4)` or `{1,3,4}`, `octal(0.137)` or `0.137`. */
export function parseGame(text: string): Result<GameId> {
  const refusal = tooLong(text) ?? markedThousands(text);
  if (refusal) return refusal;
  const plain = tidy(text)
    .replace(/^["']|["']$/g, '')
    .replace(/^(s ?= ?)?\{/, 'subtract{');
  const found = leadingGame(/^\d*\.\d+$/.test(plain) ? `octal(${plain})` : plain, gameOf);
  if (!found) return NOTATION.noGame({ text });
  if (!found.ok) return found;
  if (/^[ :,;]*$/.test(found.value.rest)) return ok(found.value.ruleset.id);
  return NOTATION.notAlone({ text });
}

export function parseRule(text: string): Result<Rule> {
  if (text === 'normal' || text === 'misere') return ok(text);
  const word = tidy(text)
    .normalize('NFD')
    .replace(/[\p{M}"']/gu, '');
  if (word === 'normal' || word === 'misere') return ok(word);
  return NOTATION.noRule({ text });
}
