import { t } from '../../language/t.ts';
import { max, min, squareRoot } from '../core/arithmetic.ts';
import { catalogue, type Count, type Example } from '../core/catalogue.ts';
import { MOVE } from '../core/failures/moves.ts';
import type { GameId, Part } from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import {
  underBothRules,
  type Action,
  type Move,
  type Ruleset,
  type SomeMoves,
} from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { WythoffTable } from './wythoff-table.ts';
import { WYTHOFF_WORDS } from './wythoff-words.ts';

const NAME = t('Tsyanshidzi');
const DESCRIPTION = t('Take any number from one heap, or the same number from both.');

const REFUSE = catalogue('wythoff', {
  badInput: {
    notAPair: ({ name, count, example }: { name: string } & Count & Example) =>
      t('{name} needs exactly two sizes, but has {count}. Try {example}.', {
        name,
        count,
        example,
      }),
    uneven: ({ rules }: { rules: string }) =>
      t('That takes different numbers from the two heaps. {rules}', { rules }),
    notAMove: ({ rules }: { rules: string }) => t('That is not a move. {rules}', { rules }),
  },
});

/** ⌊kφ⌋. With φ as a float this first goes wrong at k = 102,334,155. */
function timesPhi(k: bigint): bigint {
  return (k + squareRoot(5n * k * k)) / 2n;
}

/** The other heap of the one P-pair, (⌊kφ⌋, ⌊kφ⌋ + k), that this heap is in. */
function partner(heap: bigint): bigint {
  // ⌊(n + 1)/φ⌋ counts the smaller members up to n; the rest are larger members.
  const smaller = timesPhi(heap + 1n) - heap - 1n;
  return timesPhi(smaller) === heap ? heap + smaller : smaller;
}

function pairOf(a: bigint, b: bigint): Part {
  return { game: 'wythoff' as GameId, sizes: [a, b] };
}

function sorted(pair: Part): Part {
  const [a, b = 0n] = pair.sizes;
  return a <= b ? pair : pairOf(b, a);
}

function read(text: string, example: string): Result<Part[]> {
  const found = readSizes(text, { name: NAME }, example);
  if (!found.ok) return found;
  const sizes = found.value;
  // "3,4 5,6" is what a link makes of "3,4+5,6".
  if (sizes.length !== 2 && !/^\d+,\d+( \d+,\d+)+$/.test(text)) {
    return REFUSE.notAPair({ name: NAME, count: sizes.length, example });
  }
  return ok(sizes.flatMap((a, i) => (i % 2 ? [] : pairOf(a, sizes[i + 1]!))));
}

/** The action is the number taken from the first heap and then, if any, from the second. */
function taking({ sizes: [a, b = 0n] }: Part, fromA: bigint, fromB: bigint): Move {
  return {
    action: fromB ? [fromA, fromB] : [fromA],
    leaves: a === fromA && b === fromB ? [] : [pairOf(a - fromA, b - fromB)],
  };
}

/** Taking the heaps' difference from both only mirrors taking twice that from the larger. */
function mirroredTake(a: bigint, b: bigint): bigint | undefined {
  const gap = max(a, b) - min(a, b);
  return gap > 0n && gap <= min(a, b) ? gap : undefined;
}

function countMoves({ sizes: [a, b = 0n] }: Part): bigint {
  return a + (a === b ? 0n : b) + min(a, b) - (mirroredTake(a, b) ? 1n : 0n);
}

function moveAt(pair: Part, index: bigint): Move {
  const [a, b = 0n] = pair.sizes;
  const single = a === b ? a : a + b;
  if (index < a) return taking(pair, index + 1n, 0n);
  if (index < single) return taking(pair, 0n, index - a + 1n);
  const count = index - single + 1n;
  const mirrored = mirroredTake(a, b);
  const both = mirrored && count >= mirrored ? count + 1n : count;
  return taking(pair, both, both);
}

function* moves(pair: Part): Generator<Move> {
  for (let i = 0n, count = countMoves(pair); i < count; i++) yield moveAt(pair, i);
}

function judge(pair: Part, leaves: readonly Part[]): Result<Move> {
  if (leaves.length > 1) return MOVE.splits({ rules: DESCRIPTION });
  const [a, b = 0n] = pair.sizes;
  const [x, y = 0n] = leaves[0]?.sizes ?? [0n];
  const readings: (readonly [bigint, bigint])[] = [
    [a - x, b - y],
    [a - y, b - x],
  ];
  const shrinking = readings.filter(([fromA, fromB]) => fromA >= 0n && fromB >= 0n);
  if (shrinking.length === 0) return MOVE.grows({ rules: DESCRIPTION });
  if (x + y === a + b) return MOVE.samePart({ rules: DESCRIPTION });
  const legal = shrinking.find(([fromA, fromB]) => !fromA || !fromB || fromA === fromB);
  if (legal) return ok(taking(pair, ...legal));
  return REFUSE.uneven({ rules: DESCRIPTION });
}

function play(pair: Part, [fromA = 0n, fromB = 0n, ...more]: Action): Result<Move> {
  const [a, b = 0n] = pair.sizes;
  if (more.length > 0 || min(fromA, fromB) < 0n || fromA > a || fromB > b) {
    return MOVE.tooMany();
  }
  const move = judge(pair, [pairOf(a - fromA, b - fromB)]);
  // A pair is judged in either order, and its other order is not what the hand did.
  if (!move.ok || move.value.action[0] === fromA) return move;
  return REFUSE.notAMove({ rules: DESCRIPTION });
}

function movesToZero(pair: Part): SomeMoves {
  const [a, b = 0n] = pair.sizes;
  const fromA = a - partner(b);
  const fromB = a === b ? 0n : b - partner(a);
  const both = min(a, b) - timesPhi(max(a, b) - min(a, b));
  const found = [
    fromA > 0n && taking(pair, fromA, 0n),
    fromB > 0n && taking(pair, 0n, fromB),
    both > 0n && both !== mirroredTake(a, b) && taking(pair, both, both),
  ];
  return { moves: found.filter((move) => move !== false), complete: true };
}

export const wythoff: Ruleset = {
  id: 'wythoff' as GameId,
  name: NAME,
  aliases: ['tsyanshidzi'],
  description: DESCRIPTION,
  board: 'heaps',
  pieces: underBothRules('counter'),
  openings: underBothRules([pairOf(13n, 17n)]),
  charts: [{ kind: 'grid', slopes: [(Math.sqrt(5) + 1) / 2, (Math.sqrt(5) - 1) / 2] }],
  coordinates: { count: 2, of: ({ sizes }) => sizes, part: ([a = 0n, b = 0n]) => pairOf(a, b) },
  words: WYTHOFF_WORDS,
  sharesTerm: false,
  read,
  write: ({ sizes }) => sizes.join(),
  key: ({ sizes: [a, b = 0n] }) => (a < b ? `${a},${b}` : `${b},${a}`),
  sorted,
  moves,
  countMoves,
  moveAt,
  play,
  judge,
  theory: {
    grundy: ({ sizes: [a, b = 0n] }) => (!a || !b ? a + b : partner(a) === b ? 0n : undefined),
    isZero: ({ sizes: [a, b] }) => partner(a) === b,
    table: () => new WythoffTable(),
    movesTo(pair, grundy) {
      if (grundy === 0n) return movesToZero(pair);
      const [a, b = 0n] = pair.sizes;
      // A pair's value is at most its total, and an option's total is smaller than this one's.
      if (grundy >= a + b) return { moves: [], complete: true };
      if (a && b) return undefined;
      return { moves: [taking(pair, a && a - grundy, b && b - grundy)], complete: true };
    },
    fickle: [
      [0n, 1n],
      [1n, 2n],
      [2n, 2n],
    ],
  },
};
