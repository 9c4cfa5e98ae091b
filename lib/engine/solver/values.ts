import { ascending, nimSum } from '../core/arithmetic.ts';
import { partKey } from '../positions/identity.ts';
import { isEmpty, type Part } from '../core/position.ts';
import { rulesetOf } from '../games/registry.ts';
import { tableHas } from './grundy-search.ts';
import { LOOK_UP, type Work } from './work.ts';

/** A number that the outcome does not need is searched for only in a part, and for a time, this small. */
const NEAR = { pieces: 1_000n, options: 300n, steps: 60_000_000 };

/** The part's Grundy number, if it has a formula or a place in a sequence. */
function readyGrundy({ budget, tables }: Work, part: Part): bigint | undefined {
  budget.spend(LOOK_UP);
  const { theory, heapRule } = rulesetOf(part.game);
  if (theory.grundy || !heapRule) return isEmpty(part) ? 0n : theory.grundy?.(part);
  return BigInt(tables.sequence(part.game, heapRule).grundy(part.sizes[0], budget));
}

/** The number of a part that has been split, from its game's own table or else by search. */
function costlyGrundy({ budget, tables }: Work, part: Part): bigint {
  const table = tables.tableFor(part);
  return table ? BigInt(table.grundy(part, budget)) : tables.search.grundy(part, budget)!;
}

/** The same, unless it would mean a wait. */
function nearGrundy(work: Work, part: Part): bigint | undefined {
  const table = work.tables.tableFor(part);
  if (table) return table.isNear(part) ? costlyGrundy(work, part) : undefined;
  const small =
    part.sizes[0] <= NEAR.pieces && rulesetOf(part.game).countMoves(part) <= NEAR.options;
  return small ? work.tables.search.grundy(part, work.budget, NEAR.steps) : undefined;
}

function hasGrundy({ budget, tables }: Work, part: Part, grundy: bigint): boolean {
  const isZero = grundy === 0n ? rulesetOf(part.game).theory.isZero?.(part) : undefined;
  if (isZero !== undefined) return isZero;
  const table = tables.tableFor(part);
  return table ? tableHas(table, part, grundy, budget) : tables.search.has(part, grundy, budget);
}

export function grundyOfPart(work: Work, part: Part): bigint {
  return readyGrundy(work, part) ?? new Total(work, [part]).value();
}

/** A nim-sum in which the parts that need a table or a search are valued only if that cannot be avoided. */
export class Total {
  private readonly work: Work;
  private known = 0n;
  private owed = new Map<string, Part>();

  constructor(work: Work, parts: readonly Part[]) {
    this.work = work;
    for (const part of parts) this.toggle(part);
  }

  /** Adding a part and removing it are the same thing: equal parts cancel. */
  private toggle(part: Part, isSplit: boolean = false): void {
    const value = readyGrundy(this.work, part);
    const regions = value === undefined && !isSplit && rulesetOf(part.game).split?.(part);
    if (value !== undefined) this.known ^= value;
    else if (regions) for (const region of regions) this.toggle(region, true);
    else if (!this.owed.delete(partKey(part))) this.owed.set(partKey(part), part);
  }

  without(part: Part): Total {
    const rest = new Total(this.work, []);
    rest.known = this.known;
    if (this.owed.size > 0) rest.owed = new Map(this.owed);
    rest.toggle(part);
    return rest;
  }

  value(): bigint {
    const owed = [...this.owed.values()];
    return this.known ^ nimSum(owed.map((part) => costlyGrundy(this.work, part)));
  }

  /** Whether the nim-sum is this. The largest part that is owed is asked about, and not valued. */
  is(grundy: bigint): boolean {
    if (this.owed.size === 0) return this.known === grundy;
    const owed = [...this.owed.values()].sort((a, b) => ascending(a.sizes[0], b.sizes[0]));
    const largest = owed.pop()!;
    const rest = nimSum(owed.map((part) => costlyGrundy(this.work, part)));
    return hasGrundy(this.work, largest, grundy ^ this.known ^ rest);
  }

  isZero(): boolean {
    return this.is(0n);
  }

  /** The value, unless it would mean a wait that the outcome does not. */
  valueIfNear(): bigint | null {
    const lone = this.loneTheory();
    if (!lone) return this.value();
    return lone.isZero ? 0n : (nearGrundy(this.work, lone.part) ?? null);
  }

  /** Where the sum comes down to one part, whose theory says whether its number is 0. */
  private loneTheory(): { part: Part; isZero: boolean } | undefined {
    if (this.owed.size !== 1 || this.known !== 0n) return undefined;
    const [part] = this.owed.values();
    const isZero = rulesetOf(part!.game).theory.isZero?.(part!);
    return isZero === undefined ? undefined : { part: part!, isZero };
  }
}
