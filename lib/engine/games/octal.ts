import { t } from '../../language/t.ts';
import { catalogue, type Count, type Example, type Typed } from '../core/catalogue.ts';
import { LIMITS } from '../core/limits.ts';
import { ok, type Result } from '../core/result.ts';
import type { HeapRule } from '../core/heap-rule.ts';
import { underBothRules, type Ruleset } from '../core/ruleset.ts';
import { listed, quoted } from '../core/words.ts';
import { heapGame } from '../rulesets/heap-game.ts';

const REFUSE = catalogue('octal', {
  badInput: {
    notACode: ({ text, example }: Typed & Example) =>
      t('{text} is not an octal code. Try {example}.', { text: quoted(text), example }),
    start: ({ text, example }: Typed & Example) =>
      t('An octal code must start with 0 or 4 before its point, not {text}. Try {example}.', {
        text: quoted(text),
        example,
      }),
    digit: ({ text, example }: Typed & Example) =>
      t('An octal digit runs from 0 to 7, so {text} is not one. Try {example}.', { text, example }),
  },
  tooLarge: {
    digits: ({ count }: Count) =>
      t('The octal code has {count, number} digits after its point; the limit is {limit} digits.', {
        count,
        limit: LIMITS.octalDigits,
      }),
  },
});

/** What each digit from 1 to 7 allows, as the first way to move or as another. */
const WAYS: readonly ((values: { way: string; counts: string }) => string)[] = [
  (values) =>
    t(
      '{way, select, first {Take {counts} if that empties the row.} other {Or take {counts} if that empties the row.}}',
      values,
    ),
  (values) =>
    t(
      '{way, select, first {Take {counts} from the end of a row, leaving some.} other {Or take {counts} from the end of a row, leaving some.}}',
      values,
    ),
  (values) =>
    t(
      '{way, select, first {Take {counts} from the end of a row.} other {Or take {counts} from the end of a row.}}',
      values,
    ),
  (values) =>
    t(
      '{way, select, first {Take {counts} from the middle of a row.} other {Or take {counts} from the middle of a row.}}',
      values,
    ),
  (values) =>
    t(
      '{way, select, first {Take {counts} from the middle of a row or as a whole row.} other {Or take {counts} from the middle of a row or as a whole row.}}',
      values,
    ),
  (values) =>
    t(
      '{way, select, first {Take {counts} from anywhere in a row, leaving some.} other {Or take {counts} from anywhere in a row, leaving some.}}',
      values,
    ),
  (values) =>
    t(
      '{way, select, first {Take {counts} from anywhere in a row.} other {Or take {counts} from anywhere in a row.}}',
      values,
    ),
];

/** Digit k of the code says what may be left after taking exactly k. */
export function octalRule(code: string): HeapRule {
  const takes = [...code.replace('.', '')].map((digit, k) => ({
    count: BigInt(k),
    digit: Number(digit),
  }));
  return { takes: takes.filter(({ digit }) => digit > 0) };
}

function describe({ takes }: HeapRule): string {
  const taking = takes.filter(({ count }) => count > 0n);
  const wayAt = (place: number): string => (place === 0 ? 'first' : 'another');
  const ways = [...new Set(taking.map(({ digit }) => digit))].map((digit, place) => {
    const counts = taking.filter((take) => take.digit === digit).map(({ count }) => count);
    return WAYS[digit - 1]!({ way: wayAt(place), counts: listed(counts, 'or') });
  });
  if (takes[0]?.count === 0n) {
    ways.push(
      t('{way, select, first {Split a row in two.} other {Or split a row in two.}}', {
        way: wayAt(ways.length),
      }),
    );
  }
  return ways.join(' ') || t('There are no moves.');
}

/** The octal game for a code written as `0.137` or `.137`. */
export function readOctal(text: string, example: string): Result<Ruleset> {
  const [, whole, fraction = ''] = /^(\d*)(?:\.(\d*))?$/.exec(text.trim()) ?? [];
  if (whole === undefined || whole + fraction === '') {
    return REFUSE.notACode({ text, example });
  }
  if (!['', '0', '4'].includes(whole)) {
    return REFUSE.start({ text: whole, example });
  }
  const stray = /[89]/.exec(fraction);
  if (stray) return REFUSE.digit({ text: stray[0], example });
  const digits = fraction.slice(0, fraction.search(/[1-7]0*$/) + 1) || '0';
  if (digits.length > LIMITS.octalDigits) {
    return REFUSE.digits({ count: digits.length });
  }
  const code = `${whole || '0'}.${digits}`;
  const heapRule = octalRule(code);
  return ok(
    heapGame({
      id: `octal(${code})`,
      name: t('Octal game {code}', { code }),
      get description() {
        return describe(heapRule);
      },
      heapRule,
      openings: underBothRules([Math.max(12, digits.length + 4)]),
    }),
  );
}
