import { t, tAs } from '../../language/t.ts';
import { max } from '../core/arithmetic.ts';
import { catalogue, type Count, type Example } from '../core/catalogue.ts';
import { LIMITS } from '../core/limits.ts';
import { ok, type Result } from '../core/result.ts';
import { LEAVES_NOTHING, LEAVES_ONE, type HeapRule } from '../core/heap-rule.ts';
import { underBothRules, type Ruleset } from '../core/ruleset.ts';
import { listed } from '../core/words.ts';
import { heapGame } from '../rulesets/heap-game.ts';
import {
  countMembers,
  membersOf,
  merged,
  rangesRule,
  rangeTheory,
  readRanges,
} from '../rulesets/ranges.ts';

const REFUSE = catalogue('subtract', {
  badInput: {
    empty: ({ example }: Example) => t('The subtraction set is empty. Try {example}.', { example }),
    zero: ({ example }: Example) =>
      t('A subtraction set cannot hold 0: a move must take something. Try {example}.', { example }),
  },
  tooLarge: {
    members: ({ count }: Count) =>
      t(
        'The subtraction set has {count, number} members; the limit is {limit, number} members. A range, such as 1..5000, counts as one.',
        { count, limit: LIMITS.subtractionMembers },
      ),
  },
});

/** Take any one of these counts, which are in ascending order. */
export function subtractionRule(counts: readonly bigint[]): HeapRule {
  return { takes: counts.map((count) => ({ count, digit: LEAVES_NOTHING | LEAVES_ONE })) };
}

const dotted = (from: bigint, to: bigint): string => `${from}..${to}`;

/** The subtraction game for a set written as `1,3,4` or `1,5..7`. */
export function readSubtraction(text: string, example: string): Result<Ruleset> {
  const members = readRanges(text, example);
  if (!members.ok) return members;
  const ranges = merged(members.value);
  const [first, second] = ranges;
  if (!first) return REFUSE.empty({ example });
  if (first.from === 0n) {
    return REFUSE.zero({ example });
  }
  if (members.value.length > LIMITS.subtractionMembers) {
    return REFUSE.members({ count: members.value.length });
  }
  const counts = countMembers(ranges) > LIMITS.subtractionMembers ? undefined : membersOf(ranges);
  const written = (range: (from: bigint, to: bigint) => string): readonly (string | bigint)[] =>
    counts ?? ranges.map(({ from, to }) => (from === to ? from : range(from, to)));
  const amounts = (): string =>
    listed(
      written((from, to) => tAs('a range of numbers', '{from} to {to}', { from, to })),
      'or',
    );
  return ok(
    heapGame({
      id: `subtract(${written(dotted).join(',')})`,
      get name() {
        return t('Subtract {amounts}', { amounts: amounts() });
      },
      get description() {
        return t('Take {amounts} from one heap.', { amounts: amounts() });
      },
      heapRule: counts ? subtractionRule(counts) : rangesRule(ranges),
      theory: second ? {} : rangeTheory(first),
      openings: underBothRules([max(20n, 3n * first.from)]),
    }),
  );
}
