import { sum } from '../core/arithmetic.ts';
import { MOVE } from '../core/failures/moves.ts';
import {
  LEAVES_NOTHING,
  LEAVES_ONE,
  LEAVES_TWO,
  type HeapRule,
  type Take,
} from '../core/heap-rule.ts';
import type { Part } from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import type { Action, Move, Ruleset } from '../core/ruleset.ts';

/** Takes `count` from the end of the heap. */
export function takeMove({ game, sizes }: Part, count: bigint): Move {
  const rest = sizes[0] - count;
  return { action: [count], leaves: rest > 0n ? [{ game, sizes: [rest] }] : [] };
}

/** Takes `count`, and leaves two heaps of which the first is `first`. */
export function splitMove({ game, sizes }: Part, count: bigint, first: bigint): Move {
  return {
    action: [count, first],
    leaves: [
      { game, sizes: [first] },
      { game, sizes: [sizes[0] - count - first] },
    ],
  };
}

/** Whether the take can be made without splitting the heap. */
export function canTake(heap: bigint, { count, digit }: Take): boolean {
  return count <= heap && (digit & (count === heap ? LEAVES_NOTHING : LEAVES_ONE)) !== 0;
}

/** How many ways the take can split the heap. The smaller part runs from 1 to this number. */
export function countSplits(rule: HeapRule, heap: bigint, { count, digit }: Take): bigint {
  if (!(digit & LEAVES_TWO) || count >= heap) return 0n;
  return (heap - count - (rule.unequalSplits ? 1n : 0n)) / 2n;
}

/** The octal digit for taking exactly `count`. */
export function digitFor({ takes, endless }: HeapRule, count: bigint): number {
  if (endless && count > 0n && endless.upTo(count) > endless.upTo(count - 1n)) {
    return LEAVES_NOTHING | LEAVES_ONE;
  }
  return takes.find((take) => take.count === count)?.digit ?? 0;
}

export function* heapMoves(rule: HeapRule, part: Part): Generator<Move> {
  const [heap] = part.sizes;
  const { endless } = rule;
  if (endless) {
    for (let i = 1n, last = endless.upTo(heap); i <= last; i++)
      yield takeMove(part, endless.nth(i));
  }
  for (const take of rule.takes) {
    if (take.count > heap) return;
    if (canTake(heap, take)) yield takeMove(part, take.count);
    for (let first = 1n, last = countSplits(rule, heap, take); first <= last; first++) {
      yield splitMove(part, take.count, first);
    }
  }
}

export function countHeapMoves(rule: HeapRule, heap: bigint): bigint {
  let total = rule.endless?.upTo(heap) ?? 0n;
  for (const take of rule.takes) {
    if (take.count > heap) break;
    total += countSplits(rule, heap, take) + (canTake(heap, take) ? 1n : 0n);
  }
  return total;
}

export function heapMoveAt(rule: HeapRule, part: Part, index: bigint): Move {
  const [heap] = part.sizes;
  let rest = index;
  if (rule.endless) {
    if (rest < rule.endless.upTo(heap)) return takeMove(part, rule.endless.nth(rest + 1n));
    rest -= rule.endless.upTo(heap);
  }
  for (const take of rule.takes) {
    if (canTake(heap, take) && rest-- === 0n) return takeMove(part, take.count);
    const splits = countSplits(rule, heap, take);
    if (rest < splits) return splitMove(part, take.count, rest + 1n);
    rest -= splits;
  }
  throw new RangeError(`A heap of ${heap} has no move number ${index}.`);
}

/** The entry of `MOVE` that says why this is no move, if it is not. */
function whyNot(
  rule: HeapRule,
  count: bigint,
  left: readonly bigint[],
): typeof MOVE.count | undefined {
  const [first, second] = left;
  if (count < 0n) return MOVE.grows;
  if (left.length > 2) return MOVE.shatters;
  if (count === 0n && left.length < 2) return MOVE.samePart;
  const digit = digitFor(rule, count);
  if (second !== undefined && rule.takes.every((take) => !(take.digit & LEAVES_TWO))) {
    return MOVE.splits;
  }
  if (digit === 0) return count === 0n ? MOVE.takesNothing : MOVE.count;
  if (first === undefined) return digit & LEAVES_NOTHING ? undefined : MOVE.empties;
  if (second === undefined) return digit & LEAVES_ONE ? undefined : MOVE.leavesOne;
  if (!(digit & LEAVES_TWO)) return MOVE.leavesTwo;
  return rule.unequalSplits && first === second ? MOVE.equalHalves : undefined;
}

/** A refusal gives the game's description. */
export function judgeHeapMove(
  rule: HeapRule,
  part: Part,
  leaves: readonly bigint[],
  game: Pick<Ruleset, 'description'>,
): Result<Move> {
  const left = leaves.filter((size) => size > 0n);
  const count = part.sizes[0] - sum(left);
  const refusal = whyNot(rule, count, left);
  if (refusal) return refusal({ count: String(count), rules: game.description });
  const [first = 0n, second] = left;
  return ok(second === undefined ? takeMove(part, count) : splitMove(part, count, first));
}

/**
 * An action in a heap is the number taken and then, unless they come off its end, the number of
 * pieces that stand before them. This is what it leaves on each side, if there are that many.
 */
export function sidesLeft(heap: bigint, action: Action): [bigint, bigint] | undefined {
  const [count = 0n, at = heap - count] = action;
  const fits = action.length <= 2 && count >= 0n && at >= 0n && at + count <= heap;
  return fits ? [at, heap - at - count] : undefined;
}
