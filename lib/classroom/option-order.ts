// A result code names a move by its place in this order, which must not change.
import { afterMove, distinctParts } from '../engine/positions/options.ts';
import { formatPosition } from '../engine/notation/format.ts';
import { partKey, positionKey } from '../engine/positions/identity.ts';
import { isEmpty, type Part, type Position } from '../engine/core/position.ts';
import type { Move } from '../engine/core/ruleset.ts';
import { rulesetOf } from '../engine/games/registry.ts';

interface PartMove {
  readonly move: Move;
  /** The keys of the parts that it leaves, in order. */
  readonly left: readonly string[];
}

interface Step {
  /** The key of the part that is moved in. */
  readonly part: string;
  readonly move: Move;
  /** The key of the position that is reached. */
  readonly reached: string;
  /** In a game of heaps, the steps from there, once they are known. */
  next?: Step[];
}

/** A move in anything but a heap depends on which way round the part is. */
const isHeaps = ({ parts }: Position): boolean =>
  parts.every(({ game }) => rulesetOf(game).heapRule);

/** As in a position's key, a finished board counts for nothing. */
const keysOf = (parts: readonly Part[]): string[] =>
  parts.filter((part) => !isEmpty(part)).map(partKey);

/** Two sorted lists as one. This is done for every option, and is far quicker than `sort`. */
function merged(a: readonly string[], b: readonly string[]): string[] {
  const all = new Array<string>(a.length + b.length);
  for (let i = 0, j = 0; i + j < all.length;) {
    all[i + j] = j === b.length || (i < a.length && a[i]! < b[j]!) ? a[i++]! : b[j++]!;
  }
  return all;
}

/** Options in the order of their notation, which does not depend on how a game lists its moves. */
class OptionOrder {
  /** A class's games pass through the same positions, with their heaps in many orders. */
  private readonly known = new Map<string, Step[]>();
  private readonly moves = new Map<string, PartMove[]>();

  /** The position after each move, in turn. Undefined if there is no option at one of the places. */
  follow(start: Position, places: readonly number[]): Position[] | undefined {
    const positions: Position[] = [];
    const heapsOnly = isHeaps(start);
    let [from, last]: [Position, Step?] = [start];
    for (const place of places) {
      const steps: Step[] =
        last && heapsOnly ? (last.next ??= this.stepsFrom(from)) : this.stepsFrom(from);
      const step = steps[place];
      if (!step) return undefined;
      const index = from.parts.findIndex((part) => partKey(part) === step.part);
      from = afterMove(from, index, step.move);
      positions.push(from);
      last = step;
    }
    return positions;
  }

  /** -1 if no move reaches it. */
  placeOf(from: Position, to: Position): number {
    const key = positionKey(to);
    return this.stepsFrom(from).findIndex(({ reached }) => reached === key);
  }

  private stepsFrom(position: Position): Step[] {
    const key = isHeaps(position) ? positionKey(position) : formatPosition(position);
    const steps = this.known.get(key) ?? this.listSteps(position);
    this.known.set(key, steps);
    return steps;
  }

  private listSteps(position: Position): Step[] {
    const keys = keysOf(position.parts).sort();
    const steps: Step[] = [];
    for (const { part } of distinctParts(position)) {
      const key = partKey(part);
      const others = keys.toSpliced(keys.indexOf(key), 1);
      for (const { move, left } of this.movesIn(part)) {
        steps.push({ part: key, move, reached: merged(others, left).join('+') });
      }
    }
    return steps.sort((a, b) => (a.reached < b.reached ? -1 : 1));
  }

  private movesIn(part: Part): PartMove[] {
    const text = formatPosition({ parts: [part] });
    const moves =
      this.moves.get(text) ??
      Array.from(rulesetOf(part.game).moves(part), (move) => ({
        move,
        left: keysOf(move.leaves).sort(),
      }));
    this.moves.set(text, moves);
    return moves;
  }
}

const orders = new WeakMap<Position, OptionOrder>();

/** The order for the games from one start. It is forgotten along with that start. */
export function orderFrom(start: Position): OptionOrder {
  const order = orders.get(start) ?? new OptionOrder();
  orders.set(start, order);
  return order;
}
