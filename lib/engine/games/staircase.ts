import { t, tAs } from '../../language/t.ts';
import { sum } from '../core/arithmetic.ts';
import { catalogue } from '../core/catalogue.ts';
import { underBothRules, type Action, type GameWords } from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { briefSize, listed } from '../core/words.ts';
import { adviceOnHeaps, hiddenHeapTheory, runAt } from '../rulesets/hidden-heaps.ts';
import { stateGame } from '../rulesets/state-game.ts';

/** The coins on each step, from the lowest. */
export type Stairs = readonly bigint[];

const NAME = t('Staircase Nim');
const MOST_STEPS_SAID = 12;

const REFUSE = catalogue('staircase', {
  badInput: {
    noStep: () => t('There is no such step.'),
    nothing: () => t('You must move at least one coin.'),
    tooMany: ({ most }: { most: string }) =>
      t('The number of coins on that step is only {most}.', { most }),
  },
});

const oddSteps = (stairs: Stairs): bigint[] => stairs.filter((_, i) => i % 2 === 0);

/** An odd step shrinks by its own coins going down, and grows by those from the step above. */
function* changing(stairs: Stairs, change: bigint): Generator<Action> {
  for (let i = 0; i < stairs.length; i += 2) {
    const growth = (stairs[i]! ^ change) - stairs[i]!;
    if (growth < 0n) yield [BigInt(i + 1), -growth];
    else if (growth <= (stairs[i + 1] ?? 0n)) yield [BigInt(i + 2), growth];
  }
}

const words: GameWords<Stairs> = {
  noun: 'staircase',
  piece: 'coin',
  goal: {
    normal: t('Whoever moves the last coin off the stairs wins.'),
    misere: t('Whoever moves the last coin off the stairs loses.'),
  },
  contents: (stairs) =>
    stairs.length > MOST_STEPS_SAID
      ? t('{count} steps, whose coins number {total}', {
          count: stairs.length,
          total: briefSize(sum(stairs)),
        })
      : t('coins on each step, from the lowest: {counts}', {
          counts: listed(stairs.map(briefSize), 'and'),
        }),
  move(_, [step = 1n, count = 1n]) {
    const moved = briefSize(count);
    return step === 1n
      ? {
          instruction: t('Move {moved} from step 1 off the stairs.', { moved }),
          report: (who, person) =>
            t(
              '{person, select, you {You moved {moved} from step 1 off the stairs.} other {{who} moved {moved} from step 1 off the stairs.}}',
              { person, who, moved },
            ),
        }
      : {
          instruction: t('Move {moved} from step {step} down to step {below}.', {
            moved,
            step,
            below: step - 1n,
          }),
          report: (who, person) =>
            t(
              '{person, select, you {You moved {moved} from step {step} down to step {below}.} other {{who} moved {moved} from step {step} down to step {below}.}}',
              { person, who, moved, step, below: step - 1n },
            ),
        };
  },
  hint: (stairs, rule) =>
    rule === 'normal' && sum(stairs) > 0n
      ? adviceOnHeaps(
          t(
            'The odd steps are Nim heaps: coins that come down from an even step can be moved straight on.',
          ),
          oddSteps(stairs),
        )
      : undefined,
};

/** An action is the step, counted from 1, and how many coins go down from it. */
export const staircase = stateGame<Stairs>({
  id: 'staircase',
  name: NAME,
  aliases: ['stairs'],
  description: t(
    'Move any number of coins from one step to the next below. From the lowest step they leave the game.',
  ),
  board: 'stairs',
  openings: underBothRules([2n, 1n, 3n, 1n, 2n]),
  charts: [
    { kind: 'slices', to: 7 },
    { kind: 'grid', to: 12 },
  ],
  words,
  read: (text, example) => readSizes(text, { name: NAME }, example),
  write: (stairs) => stairs.join(),
  size: sum,
  actions: {
    count: sum,
    at(stairs, index) {
      const [step, place] = runAt(stairs, index);
      return [BigInt(step + 1), place + 1n];
    },
    between(from, to) {
      const step = from.findLastIndex((coins, i) => coins !== to[i]);
      return step < 0 ? undefined : [BigInt(step + 1), from[step]! - (to[step] ?? 0n)];
    },
  },
  refusal(stairs, [step = 0n, count = 0n, extra]) {
    const most = stairs[Number(step) - 1];
    if (most === undefined || extra !== undefined) return REFUSE.noStep();
    if (count < 1n) return REFUSE.nothing();
    return count > most ? REFUSE.tooMany({ most: briefSize(most) }) : undefined;
  },
  after(stairs, [step, count = 0n]) {
    const from = Number(step) - 1;
    return stairs.map((n, i) => (i === from ? n - count : i === from - 1 ? n + count : n));
  },
  split: (stairs) => [stairs.slice(0, stairs.findLastIndex(Boolean) + 1 || 1)],
  coordinates: {
    count: 3,
    extensible: true,
    label: (index) => tAs('a stair', 'Step {number}', { number: index + 1 }),
    of: (stairs) => stairs,
    state: (stairs) => (stairs.length > 0 ? stairs : undefined),
  },
  theory: hiddenHeapTheory(oddSteps, changing),
});
