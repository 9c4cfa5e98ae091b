import { t } from '../../language/t.ts';
import { ascending, sum } from '../core/arithmetic.ts';
import { catalogue, type Example } from '../core/catalogue.ts';
import { ok, type Result } from '../core/result.ts';
import { underBothRules, type Action, type GameWords } from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { briefSize, listed } from '../core/words.ts';
import { adviceOnHeaps, hiddenHeapTheory, runAt } from '../rulesets/hidden-heaps.ts';
import { stateGame } from '../rulesets/state-game.ts';

/** The coins' squares, rising, counted from 0. */
export type Strip = readonly bigint[];

const NAME = t('Sliding Coins');
const MOST_COINS_SAID = 12;

const REFUSE = catalogue('sliding', {
  badInput: {
    shared: ({ square, example }: Example & { square: string }) =>
      t('In {name} a square holds one coin, but square {square} is given twice. Try {example}.', {
        name: NAME,
        square,
        example,
      }),
    noCoin: () => t('There is no coin on that square.'),
    notLeft: () => t('A coin must slide to the left.'),
    blocked: () => t('A coin cannot slide onto another, or past it.'),
  },
});

/** The empty squares just to the left of each coin. */
export const gapsOf = (strip: Strip): bigint[] =>
  strip.map((square, i) => square - (strip[i - 1] ?? -1n) - 1n);

/** The coins are paired from the right. This says which of them end a pair, or are left over. */
export const endsPair = (strip: Strip, coin: number): boolean => (strip.length - coin) % 2 === 1;

const heapsOf = (strip: Strip): bigint[] => gapsOf(strip).filter((_, i) => endsPair(strip, i));

/** The coins that are not yet packed against the end. */
const loose = (strip: Strip): bigint => BigInt(strip.filter((square, i) => square > i).length);

function read(text: string, example: string): Result<Strip> {
  const squares = readSizes(text, { name: NAME }, example);
  if (!squares.ok) return squares;
  const strip = squares.value.toSorted(ascending);
  const twice = strip.find((square, i) => square === strip[i - 1]);
  return twice === undefined ? ok(strip) : REFUSE.shared({ square: briefSize(twice), example });
}

/** A pair's gap shrinks when its right coin slides, and grows when its left one does. */
function* changing(strip: Strip, change: bigint): Generator<Action> {
  const gaps = gapsOf(strip);
  for (const [i, gap] of gaps.entries()) {
    if (!endsPair(strip, i)) continue;
    const growth = (gap ^ change) - gap;
    if (growth < 0n) yield [strip[i]!, strip[i]! + growth];
    else if (growth <= (gaps[i - 1] ?? 0n)) yield [strip[i - 1]!, strip[i - 1]! - growth];
  }
}

const words: GameWords<Strip> = {
  noun: 'strip',
  piece: 'coin',
  contents(strip) {
    const last = briefSize(strip.at(-1)!);
    if (strip.length === 1) return t('a coin on square {last}', { last });
    return strip.length > MOST_COINS_SAID
      ? t('{count} coins, the last on square {last}', { count: strip.length, last })
      : t('coins on squares {squares}', { squares: listed(strip.map(briefSize), 'and') });
  },
  move(_, action) {
    const [from, to] = [briefSize(action[0]!), briefSize(action[1]!)];
    return {
      instruction: t('Slide the coin on square {from} to square {to}.', { from, to }),
      report: (who, person) =>
        t(
          '{person, select, you {You slid the coin on square {from} to square {to}.} other {{who} slid the coin on square {from} to square {to}.}}',
          { person, who, from, to },
        ),
    };
  },
  hint: (strip, rule) =>
    rule === 'normal' && loose(strip) > 0n
      ? adviceOnHeaps(
          t(
            'Pair the coins from the right. The gap inside each pair is a Nim heap, and a coin left over pairs with the end.',
          ),
          heapsOf(strip),
        )
      : undefined,
};

/** An action is the square that a coin leaves and the square that it slides to. */
export const sliding = stateGame<Strip>({
  id: 'sliding',
  name: NAME,
  aliases: ['sliding-coins'],
  description: t('Slide one coin any distance to the left, but never onto another or past it.'),
  board: 'sliding-strip',
  openings: underBothRules([1n, 4n, 6n, 10n]),
  charts: [
    { kind: 'slices', to: 10 },
    { kind: 'grid', to: 12 },
  ],
  words,
  read,
  write: (strip) => strip.join(),
  size: loose,
  actions: {
    count: (strip) => sum(gapsOf(strip)),
    at(strip, index) {
      const [coin, place] = runAt(gapsOf(strip), index);
      return [strip[coin]!, strip[coin]! - place - 1n];
    },
    between(from, to) {
      const coin = from.findIndex((square, i) => square !== to[i]);
      return coin in to ? [from[coin]!, to[coin]!] : undefined;
    },
  },
  refusal(strip, [from = -1n, to, extra]) {
    const coin = strip.indexOf(from);
    if (coin < 0 || extra !== undefined) return REFUSE.noCoin();
    if (to === undefined || to >= from) return REFUSE.notLeft();
    return to <= (strip[coin - 1] ?? -1n) ? REFUSE.blocked() : undefined;
  },
  after: (strip, [from, to = 0n]) => strip.map((square) => (square === from ? to : square)),
  coordinates: {
    count: 3,
    extensible: true,
    label: (index) => t('Coin {number}', { number: index + 1 }),
    of: (strip) => strip,
    state(numbers) {
      // Only the first coin can be on square 0, so a later 0 is a coin that is not there.
      const strip = numbers.slice(0, numbers.findLastIndex(Boolean) + 1 || 1);
      return strip.length > 0 && gapsOf(strip).every((gap) => gap >= 0n) ? strip : undefined;
    },
  },
  theory: hiddenHeapTheory(heapsOf, changing),
});
