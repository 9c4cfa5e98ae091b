import { t } from '../../language/t.ts';
import { ascending, sum } from '../core/arithmetic.ts';
import { catalogue, type Example, type Typed } from '../core/catalogue.ts';
import { LIMITS } from '../core/limits.ts';
import type { Part } from '../core/position.ts';
import { ok, type Failed } from '../core/result.ts';
import { underBothRules } from '../core/ruleset.ts';
import type { Action, Family, GameWords, MoveWords, Rule } from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { briefSize, listed, quoted } from '../core/words.ts';
import { stateGame, type StateRuleset } from '../rulesets/state-game.ts';
import { allInReach, columnCounts, grundy, isZero, leaving, type Heaps } from './moore-theory.ts';

const NAME = t('Moore’s Nim');
const MOST_SAID = 12;

const REFUSE = catalogue('moore', {
  badInput: {
    most: ({ text, example }: Typed & Example) =>
      t(
        'The brackets of {name} hold the most heaps that a move may take from, a whole number from 1 up, and not {text}. Try {example}.',
        { name: NAME, text: quoted(text), example },
      ),
    nothing: () => t('You must take something.'),
    noHeap: () => t('There is no such heap.'),
    tooMany: ({ size }: { size: string }) => t('That heap has only {size}.', { size }),
    oneHeap: () => t('You may take from only one heap.'),
    heaps: ({ most }: { most: number }) =>
      t('You may take from no more than {most} heaps.', { most }),
  },
  tooLarge: {
    size: () => t('That is too many heaps: the limit is {limit, number}.', { limit: LIMITS.heaps }),
  },
});

/** The action that takes these numbers from the heaps. */
export const taking = (counts: readonly bigint[]): Action =>
  counts.flatMap((count, i) => (count === 0n ? [] : [BigInt(i), count]));

/** How many an action takes from each heap. */
export function takenBy({ heaps }: Heaps, action: Action): bigint[] {
  const counts = heaps.map(() => 0n);
  for (let i = 0; i < action.length; i += 2) counts[Number(action[i])]! += action[i + 1]!;
  return counts;
}

const towards = ({ heaps }: Heaps, left: readonly bigint[]): Action =>
  taking(heaps.map((heap, i) => heap - (left[i] ?? 0n)));

function refusal(state: Heaps, action: Action): Failed | undefined {
  const { most, heaps } = state;
  if (action.some((n, i) => i % 2 === 0 && heaps[Number(n)] === undefined)) return REFUSE.noHeap();
  if (action.length % 2 || action.some((n) => n < 0n)) return REFUSE.nothing();
  const counts = takenBy(state, action);
  const short = heaps.find((heap, i) => counts[i]! > heap);
  if (short !== undefined) return REFUSE.tooMany({ size: briefSize(short) });
  const touched = counts.filter(Boolean).length;
  if (touched === 0) return REFUSE.nothing();
  if (touched <= most) return undefined;
  return most === 1 ? REFUSE.oneHeap() : REFUSE.heaps({ most });
}

let last: { state: Heaps; ways: readonly bigint[] } | undefined;

/** For each j, the ways to take from at most j heaps, taking nothing being one of them. */
function waysOf(state: Heaps): readonly bigint[] {
  if (last?.state === state) return last.ways;
  const ways = new Array<bigint>(Math.min(state.most, state.heaps.length) + 1).fill(1n);
  for (const heap of state.heaps) {
    for (let j = ways.length - 1; j > 0; j--) ways[j]! += heap * ways[j - 1]!;
  }
  last = { state, ways };
  return ways;
}

/** The moves are in dictionary order of what they take. Each heap in turn is divided out of the ways. */
function actionAt(state: Heaps, index: bigint): Action {
  const ways = [...waysOf(state)];
  let rest = index + 1n;
  return taking(
    state.heaps.map((heap) => {
      for (let j = 1; j < ways.length; j++) ways[j]! -= heap * ways[j - 1]!;
      if (rest < ways.at(-1)!) return 0n;
      rest -= ways.pop()!;
      const count = rest / ways.at(-1)! + 1n;
      rest %= ways.at(-1)!;
      return count;
    }),
  );
}

function hint(state: Heaps, rule: Rule): string | undefined {
  if (rule === 'misere' || sum(state.heaps) === 0n) return undefined;
  if (allInReach(state)) return t('One move can take everything that is left.');
  const group = state.most + 1;
  const counts = columnCounts(state.heaps);
  const column = counts.findLastIndex((count) => count % group !== 0);
  return column < 0
    ? t(
        'Write the heaps in binary. In every column the number of 1s is a multiple of {group}, so the player to move loses.',
        { group },
      )
    : t(
        'Write the heaps in binary, and make the number of 1s in every column a multiple of {group}. Start with the column of {worth}s, which has {ones}.',
        { group, worth: briefSize(1n << BigInt(column)), ones: counts[column]! },
      );
}

function moveWords(taken: readonly bigint[]): MoveWords {
  const heaps = taken.flatMap((count, i) => (count ? String(i + 1) : []));
  const counts = taken.filter(Boolean).map(briefSize);
  const [[heap = '', otherHeap = ''], [count = '', otherCount = '']] = [heaps, counts];
  if (heaps.length === 1) {
    const values = { count, heap };
    return {
      instruction: t('Take {count} from heap {heap}.', values),
      report: (who, person) =>
        t(
          '{person, select, you {You took {count} from heap {heap}.} other {{who} took {count} from heap {heap}.}}',
          { ...values, person, who },
        ),
    };
  }
  if (heaps.length === 2) {
    const values = { count, heap, otherCount, otherHeap };
    return {
      instruction: t(
        'Take {count} from heap {heap} and {otherCount} from heap {otherHeap}.',
        values,
      ),
      report: (who, person) =>
        t(
          '{person, select, you {You took {count} from heap {heap} and {otherCount} from heap {otherHeap}.} other {{who} took {count} from heap {heap} and {otherCount} from heap {otherHeap}.}}',
          { ...values, person, who },
        ),
    };
  }
  const values = { counts: listed(counts, 'and'), heaps: listed(heaps, 'and') };
  return {
    instruction: t('Take {counts} from heaps {heaps}, in that order.', values),
    report: (who, person) =>
      t(
        '{person, select, you {You took {counts} from heaps {heaps}, in that order.} other {{who} took {counts} from heaps {heaps}, in that order.}}',
        { ...values, person, who },
      ),
  };
}

const words: GameWords<Heaps> = {
  noun: 'set',
  endsEmpty: true,
  name: ({ heaps }) =>
    heaps.length > MOST_SAID
      ? t('{count, plural, one {{count} heap} other {{count} heaps}}', { count: heaps.length })
      : heaps.map(briefSize).join('-'),
  contents({ heaps }) {
    if (heaps.length === 1) return t('one heap of {size}', { size: briefSize(heaps[0]!) });
    return heaps.length > MOST_SAID
      ? t('{total} counters in {count} heaps', {
          total: briefSize(sum(heaps)),
          count: heaps.length,
        })
      : t('heaps of {sizes}', { sizes: listed(heaps.map(briefSize), 'and') });
  },
  move: (state, action) => moveWords(takenBy(state, action)),
  hint,
};

/** An action is pairs of numbers: a heap's place, counted from 0, and how many it loses. */
function mooreGame(most: number): StateRuleset<Heaps> {
  const withHeaps = (heaps: readonly bigint[]): Heaps => ({ most, heaps });
  // With three heaps in reach, three heaps would be won in one move.
  const opening = [3n, 5n, 7n, ...Array.from({ length: Math.min(most, 6) - 2 }, () => 6n)];
  return stateGame<Heaps>({
    id: `moore(${most})`,
    name: NAME,
    description:
      most === 1
        ? t('Take as many counters as you like from one heap.')
        : t(
            'Take as many counters as you like from each of up to {most} heaps, and at least one in all.',
            { most },
          ),
    board: 'several-heaps',
    openings: underBothRules(withHeaps(opening)),
    words,
    read(text, example) {
      const sizes = readSizes(text, { name: NAME }, example);
      if (!sizes.ok) return sizes;
      return sizes.value.length > LIMITS.heaps ? REFUSE.size() : ok(withHeaps(sizes.value));
    },
    write: ({ heaps }) => heaps.join(),
    size: ({ heaps }) => sum(heaps),
    actions: {
      count: (state) => waysOf(state).at(-1)! - 1n,
      at: actionAt,
      between: (from, to) => towards(from, to.heaps),
    },
    refusal,
    after(state, action) {
      const counts = takenBy(state, action);
      return withHeaps(state.heaps.map((heap, i) => heap - counts[i]!));
    },
    split: ({ heaps }) => [withHeaps(heaps.filter(Boolean).sort(ascending))],
    coordinates: {
      count: 3,
      extensible: true,
      dense: true,
      label: (index) => t('Heap {number}', { number: index + 1 }),
      of: ({ heaps }) => heaps,
      state: (heaps) => (heaps.length > 0 ? withHeaps(heaps) : undefined),
    },
    theory: {
      grundy,
      isZero,
      actionsTo(state, value, budget) {
        const found = leaving(state, value, budget);
        if (!found) return undefined;
        const actions: Action[] = [];
        for (const left of found) {
          if (actions.length >= LIMITS.winningMoves) return { actions, complete: false };
          actions.push(towards(state, left));
        }
        return { actions, complete: true };
      },
    },
  });
}

export const { stateOf: heapsIn } = mooreGame(2);
export const partWith = (state: Heaps): Part => mooreGame(state.most).partOf(state);

export const moore: Family = {
  id: 'moore',
  aliases: [],
  example: 'moore(2):3,5,7',
  member(inside, example) {
    const [, most] = /^ ?(?:k ?= ?)?([1-9]\d*) ?$/.exec(inside) ?? [];
    if (!most) return REFUSE.most({ text: inside, example });
    return Number(most) > LIMITS.heaps ? REFUSE.size() : ok(mooreGame(Number(most)));
  },
};
