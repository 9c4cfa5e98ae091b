import { partKey } from '../../positions/identity.ts';
import { isEmpty, type Part, isFinishedBoard } from '../../core/position.ts';
import type { Move, SomeMoves } from '../../core/ruleset.ts';
import { rulesetOf } from '../../games/registry.ts';
import { movesTo } from '../moves-to.ts';
import { grundyOfPart, Total } from '../values.ts';
import type { Work } from '../work.ts';
import type { Method } from './method.ts';

/** A sum of tame parts is played in misère as Nim is. */
export function isTame(part: Part): boolean {
  const { theory } = rulesetOf(part.game);
  return Boolean(theory.equalsNimHeap || theory.fickle) || isFinishedBoard(part);
}

/** Whether a tame part acts as Nim heaps of 0 and 1 do. If not, it is firm. */
export function isFickle(work: Work, part: Part): boolean {
  const { fickle } = rulesetOf(part.game).theory;
  if (!fickle) return grundyOfPart(work, part) <= 1n;
  const key = partKey(part);
  return isEmpty(part) || fickle.some((sizes) => partKey({ game: part.game, sizes }) === key);
}

/** The moves that leave the part fickle, with this Grundy number. */
function movesToFickle(work: Work, part: Part, grundy: bigint): readonly Move[] {
  const ruleset = rulesetOf(part.game);
  const { fickle } = ruleset.theory;
  if (!fickle) return movesTo(work, part, grundy).moves;
  // A move leaves no more than two parts.
  const parts = fickle.map((sizes) => ({ game: part.game, sizes }));
  const ways = [[], ...parts.flatMap((a, i) => [[a], ...parts.slice(i).map((b) => [a, b])])];
  return ways
    .map((leaves) => ruleset.judge(part, leaves))
    .filter((move) => move.ok)
    .map((move) => move.value)
    .filter((move) => new Total(work, move.leaves).value() === grundy);
}

/** The winning moves in a part when every other part is fickle and their nim-sum is `rest`. */
function endgameMoves(work: Work, part: Part, rest: bigint): SomeMoves {
  const { moves, complete } = movesTo(work, part, rest);
  const firm = moves.filter((move) => !move.leaves.every((left) => isFickle(work, left)));
  return { moves: [...firm, ...movesToFickle(work, part, rest ^ 1n)], complete };
}

/** A sum of tame parts is played as in normal play, until every part would be fickle. */
export const tameTheory: Method = {
  applies: (_, { parts }, rule) => rule === 'misere' && parts.every(isTame),
  outcome(work, { parts }) {
    const allFickle = parts.every((part) => isFickle(work, part));
    return new Total(work, parts).isZero() === allFickle ? 'N' : 'P';
  },
  winningMoves(work, { parts }) {
    const total = new Total(work, parts);
    const firm = parts.flatMap((part, index) => (isFickle(work, part) ? [] : index));
    return (part, index) => {
      const othersFirm = firm.some((other) => other !== index);
      return (othersFirm ? movesTo : endgameMoves)(work, part, total.without(part).value());
    };
  },
};
