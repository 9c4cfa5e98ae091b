import { ok, type Result } from '../core/result.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { NOTATION } from './failures.ts';
import { gameNamed, unknownGame, type Offer } from './game-names.ts';

/** A game's name, such as "lasker's nim", starts a word and runs to its last letter. An `x` is "times". */
const NAME = /(?<![\p{L}\d])(?!(?:to|and|or|x)(?!\p{L}))\p{L}(?:[\p{L}\p{M}', -]*[\p{L}\p{M}])?/u;
/** Among a board's own letters, a name is known by the colon or bracket that follows it. */
const MARKED_NAME = /(?<![^ "'])\p{L}[\p{L}-]*(?= ?[:(])/u;
const BEFORE_A_NAME = /^[ "',;]*/;
/** The colon, and the quotes and commas that a spreadsheet's cells leave at either end. */
const ROUND_A_BOARD = /^[ "']*:?[ "',;]*|(?<![ "',;])[ "',;]+$/g;

/** Cuts tidied text at each `+` that is outside a game's brackets, and is not the sign in 1e+19. */
export function summands(text: string): string[] {
  if (!text.includes('+')) return [text];
  const found: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[()]|(?<!\de)\+|\+(?!\d)/g)) {
    if (mark !== '+') depth += mark === '(' ? 1 : -1;
    // Round bare sizes a bracket is only ornament: "(3+5)".
    else if (depth <= 0 || !/\p{L} ?\(/u.test(text.slice(start, index))) {
      found.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...found, text.slice(start)];
}

/** What stands in the brackets at the front of the text, and what follows them. */
function bracketed(text: string): { inside: string; rest: string } | undefined {
  const open = text.search(/\S/);
  const close = ')]}'['([{'.indexOf(text[open] ?? ' ')];
  for (let at = open, depth = 0; close && at < text.length; at++) {
    if (text[at] === text[open]) depth++;
    else if (text[at] === close && --depth === 0) {
      return { inside: text.slice(open + 1, at), rest: text.slice(at + 1) };
    }
  }
  return undefined;
}

export interface Named {
  readonly ruleset: Ruleset;
  readonly rest: string;
}

/** In "turtles thht" the board's letters look like more of the name. */
function letteredGame(name: string, rest: string): Named | undefined {
  for (const { index } of [...name.matchAll(/[ ,]/g)].reverse()) {
    const entry = gameNamed(name.slice(0, index));
    if (entry && 'lettered' in entry && entry.lettered) {
      return { ruleset: entry, rest: name.slice(index) + rest };
    }
  }
  return undefined;
}

/** The game that is named at the front of the text, if a name stands there, and what follows it. */
export function leadingGame(
  whole: string,
  offer: Offer = (position) => position,
): Result<Named> | undefined {
  const text = whole.replace(BEFORE_A_NAME, '');
  const match = NAME.exec(text);
  if (match?.index !== 0) return undefined;
  // The id of a game that a program has defined may hold digits.
  const [id = ''] = /^[a-z][\w-]*/.exec(text) ?? [];
  const name = /[\d_]/.test(id) && gameNamed(id) ? id : match[0];
  const rest = text.slice(name.length);
  const entry = gameNamed(name);
  if (!entry) {
    const lettered = letteredGame(name, rest);
    return lettered ? ok(lettered) : unknownGame(name, offer);
  }
  if (!('member' in entry)) return ok({ ruleset: entry, rest });
  const example = offer(entry.example);
  const brackets = bracketed(rest);
  if (!brackets) {
    return NOTATION.noBrackets({ text: entry.id, example });
  }
  const ruleset = entry.member(brackets.inside, example);
  return ruleset.ok ? ok({ ruleset: ruleset.value, rest: brackets.rest }) : ruleset;
}

export interface Term {
  readonly ruleset: Ruleset;
  /** What follows the colon. */
  readonly text: string;
}

/** A term as `formatPosition` writes most, `nim:3,5,7`, which needs no search for names. */
function usualTerm(summand: string): Term | undefined {
  const [, name, text = ''] = /^([a-z]+):(\d(?:[\d,]*\d)?)$/.exec(summand) ?? [];
  const entry = name && gameNamed(name);
  return entry && !('member' in entry) ? { ruleset: entry, text } : undefined;
}

/**
 * The terms of one summand. It may hold several, as a link may have turned a `+` into a space.
 * Text that follows no name belongs to `game`.
 */
export function* termsOf(summand: string, game: Ruleset): Generator<Result<Term>> {
  const usual = usualTerm(summand);
  if (usual) return yield ok(usual);
  let ruleset = game;
  for (let text = summand; text !== '';) {
    const named = leadingGame(text);
    // Bare letters may be a board of the game in hand, and not a name at all.
    const bare = ruleset.lettered && !MARKED_NAME.test(text) && !(named?.ok && named.value.rest);
    if (named && !bare) {
      if (!named.ok) return yield named;
      ({ ruleset, rest: text } = named.value);
    }
    const next = text.search(ruleset.lettered ? MARKED_NAME : NAME);
    const end = next < 0 || (next === 0 && !named) ? text.length : next;
    yield ok({ ruleset, text: text.slice(0, end).replace(ROUND_A_BOARD, '') });
    text = text.slice(end);
  }
}
