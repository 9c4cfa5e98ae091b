import type { GameId } from '../core/position.ts';
import { ok, unwrap, type Result } from '../core/result.ts';
import type { Family, Ruleset } from '../core/ruleset.ts';
import { readOctal } from './octal.ts';
import { readSubtraction } from './subtraction.ts';
import { bachet } from './bachet.ts';
import { grundy } from './grundy.ts';
import { kayles } from './kayles.ts';
import { lasker } from './lasker.ts';
import { nim } from './nim.ts';
import { squares } from './squares.ts';
import { wythoff } from './wythoff.ts';

/** The games of heaps that every page knows. `index.ts` lists the rest. */
export const CLASSIC_GAMES: readonly Ruleset[] = [
  nim,
  bachet,
  wythoff,
  kayles,
  lasker,
  grundy,
  squares,
];

/** A family's game that has the very moves of a named game shares its theory. */
function withKnownTheory(found: Result<Ruleset>): Result<Ruleset> {
  if (!found.ok) return found;
  const moves = ({ heapRule }: Ruleset): string | undefined =>
    heapRule?.endless || heapRule?.unequalSplits
      ? undefined
      : heapRule?.takes.map(({ count, digit }) => `${count}:${digit}`).join();
  const own = moves(found.value);
  const twin = own && CLASSIC_GAMES.find((game) => moves(game) === own);
  // A copy would read the game's name, and so have it worded.
  return twin ? ok(Object.assign(found.value, { theory: twin.theory })) : found;
}

export const CLASSIC_FAMILIES: readonly Family[] = [
  {
    id: 'subtract',
    aliases: ['subtraction'],
    example: 'subtract(1,3,4):10',
    member: (inside, example) => withKnownTheory(readSubtraction(inside, example)),
  },
  {
    id: 'octal',
    aliases: [],
    example: 'octal(0.137):12',
    member: (inside, example) => withKnownTheory(readOctal(inside, example)),
  },
];

const known = new Map<string, Ruleset | Family>();
const MOST_REMEMBERED = 2_000;
const remembered = new Map<GameId, Ruleset>();
/** The solver asks for one game many times running. */
let latest: { readonly game: GameId; readonly ruleset: Ruleset } | undefined;

/** Makes games and families known by their ids, to the notation and to the solver. */
export function register(entries: readonly (Ruleset | Family)[]): void {
  for (const entry of entries) known.set(entry.id, entry);
  remembered.clear();
  latest = undefined;
}

register([...CLASSIC_GAMES, ...CLASSIC_FAMILIES]);

export function knownGames(): (Ruleset | Family)[] {
  return [...known.values()];
}

export function rulesetOf(game: GameId): Ruleset {
  if (latest?.game !== game) latest = { game, ruleset: lookUp(game) };
  return latest.ruleset;
}

function lookUp(game: GameId): Ruleset {
  let ruleset = remembered.get(game);
  if (!ruleset) {
    const [name = ''] = game.split('(', 1);
    const entry = known.get(game) ?? known.get(name);
    if (!entry) throw new Error(`The game ${name} has not been loaded.`);
    ruleset =
      'member' in entry
        ? unwrap(entry.member(game.slice(name.length + 1, -1), entry.example))
        : entry;
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(game, ruleset);
  }
  return ruleset;
}

/** Whether a part is one heap, so that the game's Grundy numbers make a sequence. */
export function hasSequence(game: GameId): boolean {
  const { heapRule, shrinks, sharesTerm } = rulesetOf(game);
  return Boolean(heapRule ?? (shrinks && sharesTerm));
}
