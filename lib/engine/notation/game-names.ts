import { closest } from 'fastest-levenshtein';
import type { GameId } from '../core/position.ts';
import type { Failed } from '../core/result.ts';
import type { Family, Ruleset } from '../core/ruleset.ts';
import { NOTATION } from './failures.ts';
import { NICKNAMES, spellingsOf } from './nicknames.ts';
import { knownGames, rulesetOf } from '../games/registry.ts';

const ENDINGS = ['', 's', 'game', 'sgame', 'nim', 'snim'];

const NICKNAMED = Object.entries(NICKNAMES).map(([name, means]) => {
  const [id = name, ...aliases] = spellingsOf(name);
  return { id, aliases, means: means as GameId };
});

type Named = Ruleset | Family | (typeof NICKNAMED)[number];

function letters(name: string): string {
  return name.replace(/^the |[', -]/g, '');
}

let index: { readonly games: number; readonly byName: Map<string, Named> } | undefined;

/** Each game and family under every name for it, in letters only: "mockturtles". */
function byName(): Map<string, Named> {
  const games = knownGames();
  if (index?.games !== games.length) {
    const names = [...NICKNAMED, ...games].flatMap((entry: Named) =>
      [entry.id, ...entry.aliases].map((name) => [letters(name), entry] as const),
    );
    index = { games: games.length, byName: new Map(names) };
  }
  return index.byName;
}

/** The game or family with this tidied name. */
export function gameNamed(name: string): Ruleset | Family | undefined {
  const [names, typed] = [byName(), letters(name)];
  // A name as it stands is tried first, so that it wins over another's with an ending.
  const stem = (end: string): string => typed.slice(0, typed.length - end.length);
  const ending = ENDINGS.find((end) => typed.endsWith(end) && names.has(stem(end)));
  const entry = ending === undefined ? undefined : names.get(stem(ending));
  return entry && 'means' in entry ? rulesetOf(entry.means) : entry;
}

/** Fits a position that is an error's example to what was asked for, which may be a game alone. */
export type Offer = (position: string) => string;

export function unknownGame(name: string, offer: Offer): Failed {
  if (/^(mis[eéè]re|normal)\b/.test(name.normalize())) {
    return NOTATION.ruleForGame({ text: name, example: offer('nim:3,5,7') });
  }
  if (/^dawsons?(game)?$/.test(letters(name))) {
    return NOTATION.dawson({ text: name, example: offer('dawsons-chess:10') });
  }
  const games = knownGames();
  const spellings = games
    .flatMap((entry) => [entry.id, ...entry.aliases])
    .concat(NICKNAMED.map(({ id }) => id));
  const nearest = closest(
    letters(name)
      .replace(/s?game$|snim$/, '')
      .slice(0, 40),
    spellings,
  );
  const ids = [
    ...games.flatMap((entry) => ('member' in entry ? [] : entry.id)),
    ...games.flatMap((entry) => ('member' in entry ? `${entry.id}(…)` : [])),
  ];
  return NOTATION.unknownGame({ text: name, nearest, games: ids, example: offer('nim:3,5,7') });
}
