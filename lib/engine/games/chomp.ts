import { t } from '../../language/t.ts';
import { min, sum } from '../core/arithmetic.ts';
import { catalogue, type Example } from '../core/catalogue.ts';
import { LIMITS } from '../core/limits.ts';
import { ok, type Result } from '../core/result.ts';
import {
  underBothRules,
  type Action,
  type GameWords,
  type GrundyTable,
  type Rule,
} from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { briefSize, listed } from '../core/words.ts';
import { stateGame } from '../rulesets/state-game.ts';
import { ChompTable } from './chomp-table.ts';

/** The rows' lengths from the top: none is 0, or longer than the one before. */
export type Bar = readonly bigint[];

const NAME = t('Chomp');

const REFUSE = catalogue('chomp', {
  badInput: {
    rising: ({ example }: Example) =>
      t('In Chomp no row may be longer than the one before it. Try {example}.', { example }),
    noPoison: ({ example }: Example) =>
      t('The poisoned square is never eaten, so the least bar is chomp:1. Try {example}.', {
        example,
      }),
    noSquare: () => t('There is no such square.'),
    poisoned: () => t('That square is poisoned, so it cannot be eaten.'),
  },
  tooLarge: {
    rows: () =>
      t('The bar is too tall: the limit is {limit, number} rows.', { limit: LIMITS.heaps }),
  },
});

const isBar = (rows: Bar): boolean => rows.every((row, i) => row <= (rows[i - 1] ?? row));
const edible = (bar: Bar): bigint => sum(bar) - 1n;

function read(text: string, example: string): Result<Bar> {
  const rectangle = /^\d+ ?[x×*] ?\d+$/.test(text);
  const sizes = readSizes(rectangle ? text.replace(/[x×*]/, ',') : text, { name: NAME }, example);
  if (!sizes.ok) return sizes;
  const [height = 0n, width = 0n] = sizes.value;
  if ((rectangle ? height : sizes.value.length) > LIMITS.heaps) {
    return REFUSE.rows();
  }
  const rows = rectangle ? new Array<bigint>(Number(height)).fill(width) : sizes.value;
  if (!isBar(rows)) {
    return REFUSE.rising({ example });
  }
  if (rows[0]) return ok(rows.filter(Boolean));
  return REFUSE.noPoison({ example });
}

/** The edible squares are numbered from the last, so that small bites come first. */
function squareAt(bar: Bar, index: bigint): Action {
  let [row, rest] = [bar.length - 1, index];
  while (rest >= bar[row]!) rest -= bar[row--]!;
  return [BigInt(row), bar[row]! - 1n - rest];
}

function after(bar: Bar, [row = 0n, column = 0n]: Action): Bar {
  if (column === 0n) return bar.slice(0, Number(row));
  return bar.map((length, i) => (i < row ? length : min(length, column)));
}

/** A bar is the same game as its reflection in the diagonal. This is the one with fewer rows. */
function lyingDown(bar: Bar): Bar {
  if (bar[0]! > bar.length) return bar;
  const columns = Array.from({ length: Number(bar[0]) }, (_, column) =>
    BigInt(bar.findLastIndex((length) => length > column) + 1),
  );
  const differs = bar.findIndex((length, i) => length !== columns[i]);
  return differs >= 0 && columns[differs]! > bar[differs]! ? columns : bar;
}

/** The arms of an L are two Nim heaps. */
function armsOf(bar: Bar): [across: bigint, down: bigint] | undefined {
  return (bar[1] ?? 1n) === 1n ? [bar[0]! - 1n, BigInt(bar.length - 1)] : undefined;
}

function grundy(bar: Bar): bigint | undefined {
  const arms = armsOf(bar);
  if (arms) return arms[0] ^ arms[1];
  return isZero(bar) ? 0n : undefined;
}

/** Two rows lose when the first is one longer. A rectangle wins, by strategy stealing (Gale). */
function isZero(bar: Bar): boolean | undefined {
  const [first, second, third] = lyingDown(bar);
  if (second !== undefined && third === undefined) return first === second + 1n;
  return bar[0] === bar.at(-1) ? edible(bar) === 0n : undefined;
}

/** The bites that leave a Grundy number, in the bars where a rule gives them all. */
function bitesTo(bar: Bar, value: bigint): Action[] | undefined {
  const arms = armsOf(bar);
  if (arms) {
    const [across, down] = [arms[1] ^ value, arms[0] ^ value];
    return [
      ...(down < arms[1] ? [[down + 1n, 0n]] : []),
      ...(across < arms[0] ? [[0n, across + 1n]] : []),
    ];
  }
  if (value !== 0n) return undefined;
  const [first = 0n, second = 0n] = bar;
  if (bar.length === 2) {
    if (first === second) return [[1n, second - 1n]];
    return first > second + 1n ? [[0n, second + 1n]] : [];
  }
  // In a square, any other bite leaves a rectangle, or lets the other player leave the even L.
  return first === bar.at(-1) && first === BigInt(bar.length) ? [[1n, 1n]] : undefined;
}

function hint(bar: Bar, rule: Rule): string | undefined {
  if (rule === 'misere' || edible(bar) === 0n) return undefined;
  const arms = armsOf(bar);
  if (arms) {
    const [across, down] = [briefSize(arms[0]), briefSize(arms[1])];
    if (arms.includes(0n)) return t('One bite can leave just the poisoned square.');
    return arms[0] === arms[1]
      ? t(
          'This is an L with two arms of {across}. Whatever is eaten from one can be copied in the other, so the player to move loses.',
          { across },
        )
      : t(
          'This is an L with arms of {across} and {down}. Make them equal, and then copy each bite in the other arm.',
          { across, down },
        );
  }
  if (bar.length === 2) {
    return isZero(bar)
      ? t(
          'There are two rows, and the top one is one square longer. Every bite spoils that and the reply restores it, so the player to move loses.',
        )
      : t(
          'There are two rows. Leave the top one just one square longer than the other, every time.',
        );
  }
  if (bar[0] === 2n) {
    return isZero(bar)
      ? t(
          'There are two columns, and the left one is one square longer. Every bite spoils that and the reply restores it, so the player to move loses.',
        )
      : t(
          'There are two columns. Leave the left one just one square longer than the other, every time.',
        );
  }
  if (bar[0] !== bar.at(-1)) return undefined;
  return bar[0] === BigInt(bar.length)
    ? t(
        'The bar is a square. One bite leaves an L with equal arms, and then each bite can be copied in the other arm.',
      )
    : t(
        'A whole rectangle always has a winning bite: if eating just the far corner lost, the reply that beat it could have been played first.',
      );
}

const MOST_ROWS_SAID = 12;

const words: GameWords<Bar> = {
  noun: 'bar',
  piece: 'square',
  goal: {
    normal: t('Whoever is left with only the poisoned square loses.'),
    misere: t('Whoever is left with only the poisoned square wins.'),
  },
  contents(bar) {
    if (edible(bar) === 0n) return t('only the poisoned square');
    if (bar.length === 1) return t('one row of {size} squares', { size: briefSize(bar[0]!) });
    return bar.length > MOST_ROWS_SAID
      ? t('{total} squares in {rows} rows', { total: briefSize(sum(bar)), rows: bar.length })
      : t('rows of {sizes} squares', { sizes: listed(bar.map(briefSize), 'and') });
  },
  move(bar, action) {
    const [row, column] = [briefSize(action[0]! + 1n), briefSize(action[1]! + 1n)];
    const count = sum(bar) - sum(after(bar, action));
    return count === 1n
      ? {
          instruction: t('Eat the square in row {row}, column {column}.', { row, column }),
          report: (who, person) =>
            t(
              '{person, select, you {You ate the square in row {row}, column {column}.} other {{who} ate the square in row {row}, column {column}.}}',
              { person, who, row, column },
            ),
        }
      : {
          instruction: t('Bite at row {row}, column {column}, eating {count} squares.', {
            row,
            column,
            count: briefSize(count),
          }),
          report: (who, person) =>
            t(
              '{person, select, you {You bit at row {row}, column {column}, eating {count} squares.} other {{who} bit at row {row}, column {column}, eating {count} squares.}}',
              { person, who, row, column, count: briefSize(count) },
            ),
        };
  },
  hint,
};

/** An action is the row and the column of the square that is bitten, counted from 0. */
export const chomp = stateGame<Bar>({
  id: 'chomp',
  name: NAME,
  description: t(
    'Eat a square, with all that lies to its right and below it. The first square is poisoned, and is never eaten.',
  ),
  board: 'chocolate',
  openings: underBothRules([5n, 5n, 5n]),
  words,
  charts: [
    { kind: 'slices', to: 10 },
    { kind: 'grid', to: 12 },
  ],
  read,
  write: (bar) => bar.join(),
  size: edible,
  actions: {
    count: edible,
    at: squareAt,
    between(from, to) {
      const row = from.findIndex((length, i) => length !== to[i]);
      return row < 0 ? undefined : [BigInt(row), to[row] ?? 0n];
    },
  },
  refusal(bar, [row = 0n, column, extra]) {
    const length = bar[Number(row)] ?? 0n;
    if (column === undefined || extra !== undefined || column >= length) {
      return REFUSE.noSquare();
    }
    return row + column === 0n ? REFUSE.poisoned() : undefined;
  },
  after,
  split: (bar) => [lyingDown(bar)],
  coordinates: {
    count: 2,
    extensible: true,
    label: (index) => t('Row {number}', { number: index + 1 }),
    of: (bar) => bar,
    state: (rows) => (rows[0] && isBar(rows) ? rows.filter(Boolean) : undefined),
  },
  theory: {
    grundy,
    isZero,
    table: (): GrundyTable => new ChompTable(chomp.stateOf),
    actionsTo(bar, value) {
      const actions = bitesTo(bar, value);
      return actions && { actions, complete: true };
    },
  },
});
