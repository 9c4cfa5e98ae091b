import { t, tAs } from '../../language/t.ts';
import { min, sum } from '../core/arithmetic.ts';
import { catalogue, type Example } from '../core/catalogue.ts';
import { ok, type Result } from '../core/result.ts';
import { underBothRules, type Action, type GameWords, type Rule } from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { briefSize } from '../core/words.ts';
import { emptyingWords, takingWords } from '../rulesets/heap-words.ts';
import { stateGame } from '../rulesets/state-game.ts';

const NAME = t('Fibonacci Nim');
const MOST_TERMS = 12;

const REFUSE = catalogue('fibonacci', {
  badInput: {
    third: ({ example }: Example) =>
      t('{name} takes a heap and the most that may be taken, and no third number. Try {example}.', {
        name: NAME,
        example,
      }),
    nothing: () => t('You must take something.'),
    tooMany: ({ most }: { most: string }) => t('The most that you may take is {most}.', { most }),
  },
});

/** The most that may be taken is never more than the heap. */
export interface LimitedHeap {
  readonly heap: bigint;
  readonly most: bigint;
}

const limited = (heap: bigint, most: bigint): LimitedHeap => ({ heap, most: min(heap, most) });

/** The Fibonacci numbers, no two of them neighbours, that add up to n. The smallest is first. */
export function zeckendorf(n: bigint): bigint[] {
  let [small, large] = [1n, 1n];
  while (small + large <= n) [small, large] = [large, small + large];
  const terms: bigint[] = [];
  for (let rest = n; rest > 0n; [small, large] = [large - small, small]) {
    if (large > rest) continue;
    terms.unshift(large);
    rest -= large;
  }
  return terms;
}

/** Whinihan: the player to move loses just when the smallest term is more than may be taken. */
function isZero({ heap, most }: LimitedHeap): boolean {
  const [smallest] = zeckendorf(heap);
  return smallest === undefined || smallest > most;
}

/**
 * A take that is under half the smallest term that it leaves has terms below, and apart from, all
 * of those. So a winning take is the sum of the heap's first few terms.
 */
function winningTakes({ heap, most }: LimitedHeap): Action[] {
  const terms = zeckendorf(heap);
  return terms.flatMap((_, i) => {
    const take = sum(terms.slice(0, i + 1));
    const next = terms[i + 1];
    return take <= most && (next === undefined || next > 2n * take) ? [[take]] : [];
  });
}

function read(text: string, example: string): Result<LimitedHeap> {
  const sizes = readSizes(text, { name: NAME }, example);
  if (!sizes.ok) return sizes;
  const [heap = 0n, most = heap && heap - 1n, extra] = sizes.value;
  if (extra === undefined) return ok(limited(heap, most));
  return REFUSE.third({ example });
}

function hint({ heap, most }: LimitedHeap, rule: Rule): string | undefined {
  const terms = zeckendorf(heap);
  const [smallest] = terms;
  if (rule === 'misere' || smallest === undefined || terms.length > MOST_TERMS) return undefined;
  const [size, least, limit] = [briefSize(heap), briefSize(smallest), briefSize(most)];
  if (terms.length === 1) {
    return smallest > most
      ? t(
          '{size} is a Fibonacci number, and it cannot all be taken. So the player to move loses.',
          { size },
        )
      : t('All {size} may be taken at once.', { size });
  }
  const added = terms.toReversed().map(briefSize).join(' + ');
  return smallest > most
    ? t(
        'In Fibonacci numbers, no two of them neighbours, {size} is {sum}. The smallest, {least}, is more than the limit of {limit}. So the player to move loses.',
        { size, sum: added, least, limit },
      )
    : t(
        'In Fibonacci numbers, no two of them neighbours, {size} is {sum}. Taking the smallest, {least}, wins: the next is then out of the other player’s reach.',
        { size, sum: added, least },
      );
}

const words: GameWords<LimitedHeap> = {
  noun: 'heap',
  endsEmpty: true,
  name: ({ heap, most }) =>
    heap ? t('{size} (up to {most})', { size: briefSize(heap), most: briefSize(most) }) : '0',
  caption: ({ heap, most }) => (heap ? `${heap} (${most})` : '0'),
  part: ({ heap }) => t('the heap of {size}', { size: briefSize(heap) }),
  contents: ({ heap, most }) =>
    heap
      ? t('a heap of {size}, of which up to {most} may be taken', {
          size: briefSize(heap),
          most: briefSize(most),
        })
      : tAs('counters left', 'none'),
  move: ({ heap }, [count = 0n]) =>
    count === heap ? emptyingWords('heap', heap) : takingWords('heap', count, heap, [heap - count]),
  hint,
};

/** An action is the number taken. */
export const fibonacci = stateGame<LimitedHeap>({
  id: 'fibonacci',
  name: NAME,
  description: t(
    'Take at least one counter, and at most twice as many as were just taken. The first move may not take them all.',
  ),
  board: 'limited-heap',
  openings: underBothRules(limited(20n, 19n)),
  charts: [{ kind: 'grid', to: 34 }],
  words,
  read,
  write: ({ heap, most }) => `${heap},${most}`,
  size: ({ heap }) => heap,
  actions: {
    count: ({ most }) => most,
    at: (_, index) => [index + 1n],
    between: (from, to) => [from.heap - to.heap],
  },
  refusal({ most }, [count = 0n, extra]) {
    if (extra !== undefined || count < 1n) return REFUSE.nothing();
    return count > most ? REFUSE.tooMany({ most: String(most) }) : undefined;
  },
  after: ({ heap }, [count = 0n]) => limited(heap - count, 2n * count),
  coordinates: {
    count: 2,
    label: (index) => (index === 0 ? t('Heap') : t('Most to take')),
    of: ({ heap, most }) => [heap, most],
    state: ([heap = 0n, most = 0n]) => (most <= heap ? { heap, most } : undefined),
  },
  theory: {
    grundy: (state) => (isZero(state) ? 0n : undefined),
    isZero,
    actionsTo: (state, grundy) =>
      grundy === 0n ? { actions: winningTakes(state), complete: true } : undefined,
  },
});
