import { sum } from './arithmetic.ts';

/** A game's name in the notation, such as `nim` or `octal(0.137)`. Only a ruleset can make one. */
export type GameId = string & { readonly brand: 'GameId' };

/** The pieces in one part: a heap's size, the two of a pair, or any other part's count of them. */
export type Sizes = readonly [bigint] | readonly [bigint, bigint];

/**
 * What a move is made in: a heap, a row of skittles, a bar of chocolate. Where the sizes do not say
 * it all, the part has a further field, `state`, which only its ruleset and its boards can read. So
 * a part is made by its ruleset, and is passed on whole.
 */
export interface Part {
  readonly game: GameId;
  readonly sizes: Sizes;
}

/**
 * A sum of parts, as plain data that can be sent to a worker. An emptied heap is dropped, except
 * that a position with nothing left keeps one to name its game. A finished board stays.
 */
export interface Position {
  readonly parts: readonly [Part, ...Part[]];
}

/** Whether the part has no piece left. It then has no move, and adds nothing to a sum. */
export function isEmpty({ sizes }: Part): boolean {
  return !sizes[0] && !sizes[1];
}

/** Whether the part has more to it than its sizes. */
export function hasState(part: Part): boolean {
  return 'state' in part;
}

/** Such a part stays in its position, but has no bearing on the play. */
export function isFinishedBoard(part: Part): boolean {
  return isEmpty(part) && hasState(part);
}

/** The part that stands for a game when nothing is left of it. */
export function emptied({ game, sizes }: Part): Part {
  return { game, sizes: sizes.length === 2 ? [0n, 0n] : [0n] };
}

export function positionOf(parts: readonly Part[]): Position {
  const [first] = parts;
  if (!first) throw new Error('A position needs at least one part.');
  const kept = parts.filter((part) => !isEmpty(part) || hasState(part));
  return { parts: kept.length > 0 ? (kept as [Part, ...Part[]]) : [first] };
}

/** Every part's sizes, in order. In a game of heaps, these are the heaps. */
export function heapsOf(position: Position): bigint[] {
  // A loop, as this is called very often and `flatMap` is several times slower.
  const heaps: bigint[] = [];
  for (const { sizes } of position.parts) heaps.push(...sizes);
  return heaps;
}

/** How many pieces there are in all. */
export function totalOf(position: Position): bigint {
  return sum(heapsOf(position));
}
