import { MOVE } from '../core/failures/moves.ts';
import { rulesetOf } from '../games/registry.ts';
import { sum } from '../core/arithmetic.ts';
import { partKey } from './identity.ts';
import { emptied, hasState, isEmpty, type Part, type Position } from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import type { Action, Move } from '../core/ruleset.ts';

/** A position one move away, and the move that reaches it. */
export interface Option {
  /** The index of the part moved in. */
  readonly index: number;
  readonly move: Move;
  readonly position: Position;
}

/** The position after a move in the part at `index`. What it leaves stands where the part was. */
export function afterMove({ parts }: Position, index: number, { leaves }: Move): Position {
  const next = parts.toSpliced(index, 1, ...leaves);
  return { parts: next.length > 0 ? (next as [Part, ...Part[]]) : [emptied(parts[0])] };
}

export function optionOf(position: Position, index: number, move: Move): Option {
  return { index, move, position: afterMove(position, index, move) };
}

/** The first of each set of equal parts, with its index: like moves in equal parts are one option. */
export function distinctParts({ parts }: Position): { part: Part; index: number }[] {
  if (parts.length === 1) return [{ part: parts[0], index: 0 }];
  const seen = new Set<string>();
  const distinct: { part: Part; index: number }[] = [];
  parts.forEach((part, index) => {
    if (seen.size < seen.add(partKey(part)).size) distinct.push({ part, index });
  });
  return distinct;
}

/** Every distinct option, lazily, in the order of the parts. There may be 10^100 of them. */
export function* options(position: Position): Generator<Option> {
  for (const { part, index } of distinctParts(position)) {
    for (const move of rulesetOf(part.game).moves(part)) {
      yield optionOf(position, index, move);
    }
  }
}

/** The same sum as its rulesets would have it searched: split up, and with nothing empty. */
export function independentParts(parts: readonly Part[]): Part[] {
  const found: Part[] = [];
  for (const part of parts) {
    if (isEmpty(part)) continue;
    const regions = rulesetOf(part.game).split?.(part);
    if (regions) found.push(...regions);
    else found.push(part);
  }
  return found;
}

function countMoves(part: Part): bigint {
  return rulesetOf(part.game).countMoves(part);
}

export function countOptions(position: Position, distinct = distinctParts(position)): bigint {
  return sum(distinct.map(({ part }) => countMoves(part)));
}

/** The option that `options` gives at this place, without listing those before it. */
export function optionAt(position: Position, place: bigint): Option | undefined {
  let rest = place;
  for (const { part, index } of distinctParts(position)) {
    const count = countMoves(part);
    if (rest < count) return optionOf(position, index, rulesetOf(part.game).moveAt(part, rest));
    rest -= count;
  }
  return undefined;
}

export function hasMove(part: Part): boolean {
  return !rulesetOf(part.game).moves(part)[Symbol.iterator]().next().done;
}

export function isOver(position: Position): boolean {
  return !position.parts.some(hasMove);
}

/** The option that an action in the part at `index` reaches, or the reason that it is no move. */
export function playAction(position: Position, index: number, action: Action): Result<Option> {
  const part = position.parts[index];
  if (!part || isEmpty(part)) return MOVE.noPart();
  const move = rulesetOf(part.game).play(part, action);
  return move.ok ? ok(optionOf(position, index, move.value)) : move;
}

/** The parts of `position` that are left when those of `other` are struck out. */
function without(position: Position, other: Position): Part[] {
  const spare = new Map<string, number>();
  for (const key of other.parts.map(partKey)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return position.parts.filter((part) => {
    const key = partKey(part);
    const count = spare.get(key) ?? 0;
    spare.set(key, count - 1);
    return count <= 0 && (!isEmpty(part) || hasState(part));
  });
}

/** The move that reaches `target`, its heaps in any order, or the reason that none does. */
export function findOption(position: Position, target: Position): Result<Option> {
  if (isOver(position)) return MOVE.over();
  // A finished board may be left out of the target, or be written as it stands.
  const [changed, another] = without(position, target).filter((part) => !isEmpty(part));
  const added = without(target, position);
  if (!changed) {
    return added.length > 0 ? MOVE.newPart() : MOVE.samePosition();
  }
  const stranger = added.find(({ game }) => position.parts.every((part) => part.game !== game));
  if (stranger) return MOVE.otherGame({ name: rulesetOf(stranger.game).name });
  if (another || added.some((part) => part.game !== changed.game)) {
    return MOVE.severalParts();
  }
  const index = position.parts.findIndex((part) => partKey(part) === partKey(changed));
  const move = rulesetOf(changed.game).judge(position.parts[index]!, added);
  return move.ok ? ok(optionOf(position, index, move.value)) : move;
}
