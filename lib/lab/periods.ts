import type { GameId } from '../engine/core/position.ts';
import { rulesetOf } from '../engine/games/registry.ts';
import type { Period } from '../engine/solver/sequence/period.ts';
import type { Work } from '../engine/solver/work.ts';

/** A period, whether proved or not. */
export type Repeat = Pick<Period, 'period' | 'preperiod'>;

/** The game's period, if heaps 0 to `to` prove it. */
export function provedPeriod(
  { tables, budget }: Work,
  game: GameId,
  to: number,
): Period | undefined {
  const { heapRule } = rulesetOf(game);
  return heapRule && tables.sequence(game, heapRule).findPeriod(to, budget);
}

/** A repeat is worth a mention once it has come round this often, and fills this much of the values. */
const LEAST_ROUNDS = 3;
const LEAST_SHARE = 1 / 4;

/** The repeat that the values end with, if there is a convincing one. It proves nothing. */
export function seenRepeat(values: Uint32Array): Repeat | undefined {
  const { length } = values;
  // The Z-algorithm, run backwards: matches[p] is how many final values equal the ones p before.
  const matches = new Uint32Array(Math.floor(length / LEAST_ROUNDS) + 1);
  let best: Repeat | undefined;
  let [left, right] = [0, 0];
  for (let period = 1; period < matches.length; period++) {
    let run = period < right ? Math.min(matches[period - left]!, right - period) : 0;
    while (period + run < length && values[length - 1 - run] === values[length - 1 - period - run])
      run++;
    matches[period] = run;
    if (period + run <= right) continue;
    [left, right] = [period, period + run];
    if (right >= LEAST_ROUNDS * period && right >= LEAST_SHARE * length) {
      best = { period, preperiod: length - right };
    }
  }
  return best;
}

/** The value that the repeating pattern would give a heap if it ran back to the start. */
export function patternValue(
  values: Uint32Array,
  { period, preperiod }: Repeat,
  heap: number,
): number {
  return values[preperiod + ((((heap - preperiod) % period) + period) % period)]!;
}

/** Heaps 0 to `to`, copied out from values that hold a whole period. */
export function copiedOut(values: Uint32Array, { period }: Repeat, to: number): Uint32Array {
  const all = new Uint32Array(to + 1);
  all.set(values);
  // Whole periods are copied, twice as many each time.
  const from = values.length - period;
  for (let end = values.length; end <= to; end += end - from) all.copyWithin(end, from, end);
  return all;
}

/** The early heaps that break the pattern. */
export function exceptionsTo(repeat: Repeat, values: Uint32Array): number[] {
  const heaps: number[] = [];
  for (let heap = 0; heap < repeat.preperiod; heap++) {
    if (values[heap] !== patternValue(values, repeat, heap)) heaps.push(heap);
  }
  return heaps;
}
