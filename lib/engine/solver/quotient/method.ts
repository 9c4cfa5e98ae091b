import { isEmpty, type GameId, type Part, type Position } from '../../core/position.ts';
import type { Outcome, Rule } from '../../core/ruleset.ts';
import { hasSequence } from '../../games/registry.ts';
import type { Finder, Method } from '../methods/method.ts';
import { isTame } from '../methods/tame.ts';
import { LOOK_UP, type Work } from '../work.ts';
import { HeapQuotient } from './heap-quotient.ts';
import { productOf, winningMovesIn } from './moves.ts';
import { searchBeside, type Account } from './shared-search.ts';

const MOST_GAMES = 3;

/** The largest heap of a game that is not tame. Its game's quotient is the one that is used. */
function largestWild({ parts }: Position): Part | undefined {
  let largest: Part | undefined;
  for (const part of parts) {
    const isLarger = part.sizes[0] > (largest?.sizes[0] ?? 0n);
    if (isLarger && hasSequence(part.game) && !isTame(part)) largest = part;
  }
  return largest;
}

/** Misère play by a verified quotient, with the search beside it until the quotient covers the sum. */
export class Quotients implements Method {
  /** The latest game comes last. */
  private readonly accounts = new Map<GameId, Account>();
  private latest: GameId | undefined;

  applies(_: Work, position: Position, rule: Rule): boolean {
    return rule === 'misere' && Boolean(largestWild(position));
  }

  outcome(work: Work, position: Position): Outcome {
    const { account, largest, heaps } = this.lookAt(position);
    const { quotient } = account;
    work.budget.spend(LOOK_UP * position.parts.length);
    const searched =
      heaps && quotient.covers(largest)
        ? undefined
        : searchBeside(work, account, position.parts, largest, Boolean(heaps));
    return searched ?? (quotient.known.loses[productOf(quotient, heaps!)] ? 'P' : 'N');
  }

  winningMoves(work: Work, position: Position): Finder | undefined {
    const { account, largest, heaps } = this.lookAt(position);
    const { quotient } = account;
    if (!heaps || !quotient.covers(largest)) return undefined;
    return (part) => {
      if (isEmpty(part)) return { moves: [], complete: true };
      work.budget.spend(LOOK_UP * heaps.length);
      const others = heaps.toSpliced(heaps.indexOf(part), 1);
      return winningMovesIn(work, quotient, part, productOf(quotient, others));
    };
  }

  /** `heaps` is absent if the position has parts of other games. */
  private lookAt(position: Position): { account: Account; largest: bigint; heaps?: Part[] } {
    const { game, sizes } = largestWild(position)!;
    const { accounts } = this;
    const account = accounts.get(game) ?? {
      quotient: new HeapQuotient(game),
      searched: 0,
      spent: 0,
    };
    if (game !== this.latest) accounts.delete(game);
    this.latest = game;
    if (accounts.set(game, account).size > MOST_GAMES) accounts.delete([...accounts.keys()][0]!);
    const parts = position.parts.filter((part) => !isEmpty(part));
    const heaps = parts.every((part) => part.game === game) ? parts : undefined;
    return { account, largest: sizes[0], heaps };
  }
}
