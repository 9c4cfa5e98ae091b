import type { GameId, Part, Position } from '../engine/core/position.ts';
import { briefSize } from '../engine/core/words.ts';
import { rulesetOf } from '../engine/games/registry.ts';
import { forwards } from '../language/t.ts';
import { countParts, partKindAmong } from './kinds.ts';
import { clipped } from './text.ts';

const LONGEST_NAME = 60;
const MOST_NAMED = 24;
const LONGEST_CAPTIONED_SIZE = 7;
const MOST_CAPTIONED = 5;

/** The games of a position, each once, in order. */
export function gamesOf({ parts }: Position): GameId[] {
  return [...new Set(parts.map((part) => part.game))];
}

/** A game's name for a sentence. One that spells out a long rule keeps its two ends. */
export function nameGame(game: GameId): string {
  return clipped(rulesetOf(game).name, LONGEST_NAME);
}

/** A list of numbers gets dashes. Anything else is left as the notation writes it. */
function written(part: Part, size: (size: bigint) => string): string {
  const text = rulesetOf(part.game).write(part);
  // Most sizes are too short to need shortening.
  if (/^\d{1,4}(,\d{1,4})?$/.test(text)) return text.replace(',', '-');
  if (!/^\d+(,\d+)*$/.test(text)) return clipped(text, LONGEST_NAME);
  const sizes = text.split(',').map((digits) => size(BigInt(digits)));
  return sizes.length > MOST_NAMED ? clipped(sizes.join('-'), LONGEST_NAME) : sizes.join('-');
}

/** "7", "3-4", "THHT"; or with its game, "Skittles 7". */
export function namePart(part: Part, withGame: boolean = false): string {
  const name = rulesetOf(part.game).words?.name?.(part) ?? written(part, briefSize);
  return withGame ? forwards(`${nameGame(part.game)} ${name}`) : name;
}

/** The parts in the groups that the notation writes as one term. */
function termsOf(parts: readonly Part[]): [Part, ...Part[]][] {
  const terms: [Part, ...Part[]][] = [];
  for (const part of parts) {
    const last = terms.at(-1);
    if (last?.[0].game === part.game && rulesetOf(part.game).sharesTerm) last.push(part);
    else terms.push([part]);
  }
  return terms;
}

function isOneTerm(parts: readonly Part[]): boolean {
  const game = parts[0]?.game;
  if (!game || parts.some((part) => part.game !== game)) return false;
  return parts.length === 1 || rulesetOf(game).sharesTerm;
}

function nameTerm(term: readonly Part[]): string {
  return term.map((part) => namePart(part)).join('-');
}

/** What a move leaves of one part: "3-8", or "0" if nothing. */
export function nameParts(parts: readonly Part[]): string {
  if (parts.length > MOST_NAMED) return countParts(partKindAmong(parts), parts.length);
  if (isOneTerm(parts)) return nameTerm(parts);
  return parts.length > 0 ? forwards(termsOf(parts).map(nameTerm).join(' + ')) : '0';
}

/**
 * A position as a sentence says it: "3-5-7", or in a sum of games "Nim 3-5 + Skittles 7". What is
 * left of the sum `among` keeps its game's name, or there would be no telling which game it is.
 */
export function namePosition({ parts }: Position, among: Position = { parts }): string {
  if (parts.length > MOST_NAMED) return nameParts(parts);
  if (isOneTerm(among.parts)) return nameParts(parts);
  return termsOf(parts)
    .map((term) => forwards(`${nameGame(term[0].game)} ${nameParts(term)}`))
    .join(' + ');
}

/** Whether a position is better left to its picture than named. */
export function isPictured({ parts }: Position): boolean {
  return parts.some(({ game }) => rulesetOf(game).words?.pictured);
}

function captionPart(part: Part): string {
  const { words } = rulesetOf(part.game);
  return (
    (words?.caption ?? words?.name)?.(part) ??
    written(part, (size) => clipped(String(size), LONGEST_CAPTIONED_SIZE))
  );
}

function captionParts(parts: readonly Part[], alone: boolean): string {
  const texts = parts.map((part) =>
    alone || rulesetOf(part.game).sharesTerm ? captionPart(part) : `(${captionPart(part)})`,
  );
  if (texts.length <= MOST_CAPTIONED) return texts.join('-') || '0';
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts]
    .flatMap(([text, count]) => (count > 2 ? `${text}×${count}` : Array<string>(count).fill(text)))
    .join('-');
}

/**
 * The name for a card or a cell, without the games: "3-5-7", or "1×6-4" for six heaps of 1 and one
 * of 4. Each game of a sum keeps its place, so "3 + 0" and "0 + 3" can be told apart.
 */
export function captionOf(
  position: Position,
  games: readonly GameId[] = gamesOf(position),
): string {
  const alone = games.length === 1 && position.parts.length === 1;
  const partsIn = (game: GameId): Part[] => position.parts.filter((part) => part.game === game);
  return games.map((game) => captionParts(partsIn(game), alone)).join(' + ');
}
