import type { Budget } from '../engine/core/budget.ts';
import { countOptions, isOver, type Option } from '../engine/positions/options.ts';
import { positionKey } from '../engine/positions/identity.ts';
import type { Position } from '../engine/core/position.ts';
import type { Rule } from '../engine/core/ruleset.ts';
import { EFFORT } from './effort.ts';
import { sampleOptions } from './sample-options.ts';

/** What looking ahead shows of a move, for the player who makes it. */
export interface Foresight {
  readonly verdict: 'wins' | 'loses' | 'unclear';
  /** The positions that follow it to the end, with best play on both sides. Empty if unclear. */
  readonly line: readonly Position[];
}

export interface Lookahead {
  readonly considered: readonly (Foresight & { readonly option: Option })[];
  /** False if there were too many moves to look at them all. */
  readonly all: boolean;
  /** How far it saw: less than was asked for, if there was too much to look at. */
  readonly depth: number;
}

const MOST_OPTIONS = 300;
/** A large board costs as much as one heap for each so many characters of its key. */
const LETTERS_A_HEAP = 16;
const UNCLEAR: Foresight = { verdict: 'unclear', line: [] };

/** Higher is better: a quick win, then the unknown, then a slow loss. */
export function merit({ verdict, line }: Foresight): number {
  return verdict === 'unclear' ? 0 : (verdict === 'wins' ? 1 : -1) / (line.length + 1);
}

/** Judges each move by playing out every line of `depth` moves, that one included. No theory. */
export function lookAhead(budget: Budget, start: Position, rule: Rule, depth: number): Lookahead {
  /** By how many moves further it looked. */
  const seen: Map<string, Foresight>[] = [];
  let effort = 0;

  function optionsOf(position: Position, key: string): ReturnType<typeof sampleOptions> {
    const count = Number(countOptions(position));
    // A sample is drawn with arithmetic on numbers of up to 100 digits.
    const bulk = Math.floor(key.length / LETTERS_A_HEAP);
    const each = 60 * (Math.max(position.parts.length, bulk) + (count > MOST_OPTIONS ? 20 : 2));
    const steps = each * Math.min(count, MOST_OPTIONS);
    budget.spend(steps);
    effort += steps;
    return sampleOptions(position, MOST_OPTIONS);
  }

  function leaving(position: Position, further: number): Foresight {
    if (isOver(position)) return { verdict: rule === 'normal' ? 'wins' : 'loses', line: [] };
    if (further === 0 || effort > EFFORT) return UNCLEAR;
    const key = positionKey(position);
    const known = (seen[further] ??= new Map()).get(key);
    // A line is kept in one order of the parts, which is as good as any other.
    if (known) return known;
    const { some, all } = optionsOf(position, key);
    const sights = some.map((reply) => leaving(reply.position, further - 1));
    const best = sights.reduce((a, b) => (merit(b) > merit(a) ? b : a));
    const line = [some[sights.indexOf(best)]!.position, ...best.line];
    let sight = UNCLEAR;
    if (best.verdict === 'wins') sight = { verdict: 'loses', line };
    else if (best.verdict === 'loses' && all) sight = { verdict: 'wins', line };
    seen[further].set(key, sight);
    return sight;
  }

  const { some, all } = optionsOf(start, positionKey(start));
  const to = (reach: number): Lookahead => ({
    considered: some.map((option) => ({ option, ...leaving(option.position, reach - 1) })),
    all,
    depth: reach,
  });
  let deepest = to(1);
  while (deepest.depth < depth) {
    const deeper = to(deepest.depth + 1);
    if (effort > EFFORT) break;
    deepest = deeper;
  }
  return deepest;
}
