import { MOVE } from '../core/failures/moves.ts';
import { LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO, type HeapRule } from '../core/heap-rule.ts';
import type { GameId, Part } from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import { underBothRules, type Move, type Rule, type Ruleset } from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { countHeapMoves, heapMoveAt, heapMoves, judgeHeapMove, sidesLeft } from './heap-moves.ts';

export interface HeapGame extends Partial<
  Pick<Ruleset, 'aliases' | 'pieces' | 'theory' | 'charts' | 'words'>
> {
  readonly id: string;
  /** This and the description may be getters, which are read only when the words are shown. */
  readonly name: string;
  readonly description: string;
  readonly heapRule: HeapRule;
  readonly openings: Readonly<Record<Rule, readonly (number | bigint)[]>>;
}

/** Taking from the middle leaves a gap, which a line shows. A plain split leaves none. */
function boardOf({ takes }: HeapRule): 'line' | 'heaps' {
  const splitting = takes.filter(({ digit }) => digit & LEAVES_TWO);
  return splitting.length > 0 && splitting.every(({ count }) => count > 0n) ? 'line' : 'heaps';
}

/** The ruleset of any game that is played on single heaps. */
export function heapGame(game: HeapGame): Ruleset {
  const { heapRule, openings, aliases = [], pieces, charts, words } = game;
  let name: string | undefined, description: string | undefined;
  const id = game.id as GameId;
  const board = boardOf(heapRule);
  const heapOf = (size: number | bigint): Part => ({ game: id, sizes: [BigInt(size)] });
  const write = ({ sizes }: Part): string => String(sizes[0]);
  const judge = (part: Part, left: readonly bigint[]): Result<Move> =>
    judgeHeapMove(heapRule, part, left, ruleset);
  // In a subtraction game a heap of value 0 that has a move has one to value 1 (Ferguson's
  // pairing), so the misère mex rule makes every heap a Nim heap.
  const equalsNimHeap = heapRule.takes.every(
    ({ digit }) => digit === (LEAVES_NOTHING | LEAVES_ONE),
  );
  const ruleset: Ruleset = {
    id,
    aliases,
    board,
    heapRule,
    charts,
    words,
    get name() {
      return (name ??= game.name);
    },
    get description() {
      return (description ??= game.description);
    },
    pieces: pieces ?? underBothRules(board === 'line' ? 'skittle' : 'counter'),
    openings: { normal: openings.normal.map(heapOf), misere: openings.misere.map(heapOf) },
    coordinates: { count: 1, of: ({ sizes }) => sizes, part: ([size = 0n]) => heapOf(size) },
    theory: { equalsNimHeap, ...game.theory },
    sharesTerm: true,
    read(text, example) {
      const sizes = readSizes(text, ruleset, example);
      return sizes.ok ? ok(sizes.value.map(heapOf)) : sizes;
    },
    write,
    key: write,
    moves: (part) => heapMoves(heapRule, part),
    countMoves: ({ sizes }) => countHeapMoves(heapRule, sizes[0]),
    moveAt: (part, index) => heapMoveAt(heapRule, part, index),
    play(part, action) {
      const sides = sidesLeft(part.sizes[0], action);
      if (!sides) return MOVE.tooMany();
      const move = judge(part, sides);
      // Pieces taken from the start leave the same heap as those from the end, in another place.
      const fromStart = move.ok && sides[0] === 0n && sides[1] > 0n;
      return fromStart ? ok({ ...move.value, action }) : move;
    },
    judge: (part, leaves) =>
      judge(
        part,
        leaves.map(({ sizes }) => sizes[0]),
      ),
  };
  return ruleset;
}
