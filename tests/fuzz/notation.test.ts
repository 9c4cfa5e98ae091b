import fc from 'fast-check';
import { expect, test } from 'vitest';
import '@/lib/engine/games/index.ts';
import { parseGame, parsePosition, parseRule } from '@/lib/engine/notation/parse.ts';
import { formatPosition } from '@/lib/engine/notation/format.ts';
import { RULES } from '@/lib/engine/core/ruleset.ts';
import { withSolver } from '@/lib/engine/solver/solver.ts';

const WORDS =
  'nim wythoff kayles grundy lasker chomp fibonacci subtract( octal( octal(0. __proto__ misère'.split(
    ' ',
  );
const pieces = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...WORDS) },
  { weight: 6, arbitrary: fc.nat(40).map(String) },
  { weight: 8, arbitrary: fc.constantFrom(...':,,, +-;.()[]–“”３x×') },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
);
const texts = fc.array(pieces, { maxLength: 9 }).map((list) => list.join(''));

const smallNumber = fc.nat(9).map(String);
const between = fc.constantFrom(',', ',', ' ', ', ', 'x', ' x ', '×', '*', '-', ';', '+', '.');
/** Near enough to a term of these games that many are one. */
const boardTexts = fc
  .array(
    fc.tuple(
      fc.constantFrom('chomp:', 'Chomp ', 'fibonacci:', 'Fibonacci Nim ', 'nim:'),
      smallNumber,
      fc.array(fc.tuple(between, smallNumber), { maxLength: 2 }),
      fc.constantFrom('+', ' '),
    ),
    { minLength: 1, maxLength: 2 },
  )
  .map((terms) => terms.flat(3).slice(0, -1).join(''));

test.each([
  { kind: 'text', texts, numRuns: 10_000 },
  { kind: 'text like Chomp or Fibonacci Nim', texts: boardTexts, numRuns: 2000 },
])(
  'any $kind is a position that can be written, read back and solved, or a named error',
  ({ texts, numRuns }) => {
    let positions = 0;
    fc.assert(
      fc.property(texts, (text) => {
        const result = parsePosition(text);
        if (!result.ok) {
          expect(result.error).toHaveProperty('code');
          return void expect(result.error.message).toMatch(/Try .+|the limit is/);
        }
        positions++;
        expect(parsePosition(formatPosition(result.value))).toEqual(result);
        expect(parsePosition(formatPosition(result.value).replaceAll('+', ' '))).toEqual(result);
        for (const rule of RULES) {
          withSolver((solver) => solver.winningMoves(result.value, rule), { steps: 20_000 });
        }
      }),
      { seed: 1612, numRuns },
    );
    expect(positions).toBeGreaterThan(500);
  },
);

test('any text is a game or a rule, or a named error', () => {
  fc.assert(
    fc.property(texts, fc.constantFrom(parseGame, parseRule), (text, parse) => {
      const result = parse(text);
      if (result.ok) expect(parse(result.value)).toEqual(result);
      else expect(result.error.message).toMatch(/Try .+|the limit is/);
    }),
    { seed: 1612, numRuns: 3000 },
  );
});

test('the longest text, of any one piece repeated, gets a short answer', () => {
  for (const piece of [...WORDS, ...':, +-.([19a', 'a ', "a'", '1-', '1 ', '1.']) {
    for (const start of ['', 'nim:', 'chomp:', 'fibonacci:', 'octal(', 'subtract(']) {
      const result = parsePosition((start + piece.repeat(10_000)).slice(0, 10_000));
      expect(result.ok || result.error.message.length < 400).toBe(true);
    }
  }
});

test('the usual form of a term, which has a short cut, is read as any other form is', () => {
  const name = fc.constantFrom(
    ...'nim grundys wythoff chomp fibonacci staircase officers octal nimm'.split(' '),
  );
  const number = fc.oneof(smallNumber, fc.constantFrom('', '07', '9'.repeat(100), '9'.repeat(101)));
  const sizes = fc.array(number, { maxLength: 3 });
  const agrees = (game: string, numbers: string[]) => {
    // A direction mark, a bracket and a space each rule out one of the short cuts.
    const other = parsePosition(`\u200e${game}: (${numbers.join()})`);
    expect(parsePosition(`${game}:${numbers.join()}`)).toEqual(other);
  };
  fc.assert(fc.property(name, sizes, agrees), { seed: 13, numRuns: 1000 });
});
