import { ascending, sum } from '../core/arithmetic.ts';
import { Budget, OutOfReach, withinReach } from '../core/budget.ts';
import { MOVE } from '../core/failures/moves.ts';
import type { GameId, Part } from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import { underBothRules, type Action, type Move, type Ruleset } from '../core/ruleset.ts';
import { readSizes } from '../core/typed-text.ts';
import { OWN_RULE, RULE_LIMITS } from './failures.ts';
import { nameSizes, OptionList, toSize, type Mover, type Size } from './option-list.ts';
import { RuleTable } from './table.ts';

interface OwnGame extends Pick<Ruleset, 'name' | 'description' | 'aliases'> {
  readonly id: string;
  readonly width: number;
  readonly mover: Mover;
}

/** Some equal parts: how many, and then their sizes. */
type Group = readonly Size[];
/** What a move leaves. One heap, or none, is just its size. */
type Left = number | readonly Group[];

const OPENING = [7n, 4n, 3n, 2n];
/** A position is searched this far as it is read, so that most faults are met before it is played. */
const STEPS_ON_READING = 200_000;

/** The sizes of a part of a user's rule, in order. */
export function sizesOf(part: Part): readonly bigint[] {
  return (part as Part & { state?: readonly bigint[] }).state ?? part.sizes;
}

const plainSizes = (part: Part): Size[] => sizesOf(part).map(toSize);

function compare(a: Group, b: Group): number {
  const at = a.findIndex((size, i) => i > 0 && size !== b[i]);
  return at < 0 ? 0 : ascending(BigInt(a[at]!), BigInt(b[at]!));
}

/** The one form of an option: no empty parts, equal parts together, and the smallest first. */
function gathered(groups: readonly Group[]): Left {
  const found: Size[][] = [];
  for (const group of groups.filter((g) => g[0] && g.slice(1).some(Boolean)).sort(compare)) {
    const last = found.at(-1);
    if (last && compare(last, group) === 0) last[0] = Number(last[0]) + Number(group[0]);
    else found.push([...group]);
  }
  const [[count, size, more] = [1, 0], another] = found;
  return count === 1 && typeof size === 'number' && more === undefined && !another ? size : found;
}

const keyOf = (left: Left): number | string => (typeof left === 'number' ? left : left.join(';'));

function distinctOptions(list: OptionList, width: number, sizes: readonly Size[]): Left[] {
  const found = new Map<number | string, Left>();
  for (const heap of list.singles.subarray(0, list.singleCount)) found.set(heap, heap);
  for (let at = 0; at < list.otherCells;) {
    const groups = Array.from({ length: list.others[at++] as number }, () =>
      list.others.slice(at, (at += width + 1)),
    );
    const left = gathered(groups);
    if (
      typeof left !== 'number' &&
      left.reduce((n, g) => n + Number(g[0]), 0) > RULE_LIMITS.parts
    ) {
      throw new OutOfReach(OWN_RULE.parts({ position: nameSizes(sizes) }));
    }
    found.set(keyOf(left), left);
  }
  return [...found.values()];
}

/** The latest lists of any rule, since counting is followed by picking. */
const listed = new Map<string, Result<Left[]>>();
const MOST_LISTS = 64;
let optionsListed = 0;

/** A part's distinct options, or the fault that its rule has there. */
function optionsOf({ id, mover, width }: OwnGame, part: Part): Result<Left[]> {
  const key = `${sizesOf(part).join()}:${id}`;
  let found = listed.get(key);
  if (!found) {
    const [list, sizes] = [new OptionList(), plainSizes(part)];
    found = withinReach(() => (list.fill(mover, sizes), distinctOptions(list, width, sizes)));
    if (listed.size >= MOST_LISTS || optionsListed > RULE_LIMITS.moves) listed.clear();
    optionsListed = (listed.size && optionsListed) + (found.ok ? found.value.length : 0);
    listed.set(key, found);
  }
  return found;
}

/**
 * The ruleset of a user's rule. An action says what is left: one heap's size, or 0 for nothing; or
 * else, for each different part from the smallest, how many there are and then its sizes.
 */
export function ownGame(game: OwnGame, checksOnReading: boolean): Ruleset {
  const { name, description, aliases, width, mover } = game;
  const id = game.id as GameId;
  const partOf = (sizes: readonly bigint[]): Part =>
    ({ game: id, sizes: [sum(sizes)], ...(width > 1 && { state: sizes }) }) as Part;
  const write = (part: Part): string => sizesOf(part).join();
  const groupsOf = (left: Left): readonly Group[] =>
    typeof left !== 'number' ? left : left ? [[1, left]] : [];
  const lefts = (part: Part): Left[] => {
    const found = optionsOf(game, part);
    return found.ok ? found.value : [];
  };

  function moveTo(left: Left): Move {
    const leaves = groupsOf(left).flatMap(([count, ...sizes]) =>
      new Array<Part>(Number(count)).fill(partOf(sizes.map(BigInt))),
    );
    if (width > 1 && !leaves[0]) leaves.push(partOf(new Array<bigint>(width).fill(0n)));
    return { action: [left].flat(2).map(BigInt), leaves };
  }

  function find(part: Part, key: number | string): Result<Move> {
    const found = optionsOf(game, part);
    if (!found.ok) return found;
    const left = found.value.find((each) => keyOf(each) === key);
    return left === undefined ? MOVE.unreachable({ rules: description }) : ok(moveTo(left));
  }

  function play(part: Part, action: Action): Result<Move> {
    if (action.length === 1) return find(part, Number(action[0]));
    const marked = action.map((n, i) => `${i % (width + 1) ? ',' : ';'}${n}`);
    return find(part, marked.join('').slice(1));
  }

  function read(text: string, example: string): Result<Part[]> {
    const sizes = readSizes(text, { name }, example);
    if (!sizes.ok) return sizes;
    if (width > 1 && sizes.value.length !== width) return OWN_RULE.sizes({ count: width, example });
    const parts = width > 1 ? [partOf(sizes.value)] : sizes.value.map((size) => partOf([size]));
    if (!checksOnReading) return ok(parts);
    const [table, budget] = [new RuleTable(mover, width), new Budget({ steps: STEPS_ON_READING })];
    const largest = parts.reduce((a, b) => (a.sizes[0] < b.sizes[0] ? b : a));
    const first = withinReach(() => new OptionList().fill(mover, plainSizes(largest)));
    if (!first.ok) return first;
    const tried = withinReach(() => parts.map((part) => table.grundy(plainSizes(part), budget)));
    return !tried.ok && tried.error.kind === 'bad-input' ? tried : ok(parts);
  }

  return {
    ...{ id, name, description, aliases, read, write, play },
    board: 'listed-moves',
    pieces: underBothRules('counter'),
    openings: underBothRules([partOf(width > 1 ? OPENING.slice(0, width).reverse() : [20n])]),
    words: width > 1 ? { noun: 'part' } : { noun: 'heap' },
    coordinates: {
      count: width,
      of: sizesOf,
      part: (numbers) => (numbers.length === width ? partOf(numbers) : undefined),
    },
    theory: {
      table() {
        const table = new RuleTable(mover, width);
        return {
          grundy: (part, budget) => table.grundy(plainSizes(part), budget),
          isNear: () => true,
        };
      },
    },
    sharesTerm: width === 1,
    key: write,
    shrinks(part, budget) {
      const found = optionsOf(game, part);
      if (!found.ok) throw new OutOfReach(found);
      budget.spend(20 * found.value.length);
      const smaller = ([, ...sizes]: Group): boolean => sum(sizes.map(BigInt)) < part.sizes[0];
      return found.value.every((left) =>
        typeof left === 'number' ? left < part.sizes[0] : left.every(smaller),
      );
    },
    *moves(part) {
      for (const left of lefts(part)) yield moveTo(left);
    },
    countMoves: (part) => BigInt(lefts(part).length),
    moveAt: (part, index) => moveTo(lefts(part)[Number(index)]!),
    judge: (part, leaves) => find(part, keyOf(gathered(leaves.map((l) => [1, ...plainSizes(l)])))),
  };
}
