import { rulesetOf } from '../games/registry.ts';
import { ascending } from '../core/arithmetic.ts';
import { isEmpty, positionOf, type Part, type Position } from '../core/position.ts';
import type { Ruleset } from '../core/ruleset.ts';

/** The keys of small heaps are kept, as a string that is used again need not be hashed again. */
const heapKeys = new WeakMap<Ruleset, (string | undefined)[]>();
const SMALL = 256n;

/** Equal for parts that their ruleset holds to be the same. */
export function partKey(part: Part): string {
  const ruleset = rulesetOf(part.game);
  const size = part.sizes[0];
  if (!ruleset.heapRule || size >= SMALL) return `${part.game}:${ruleset.key(part)}`;
  let keys = heapKeys.get(ruleset);
  if (!keys) heapKeys.set(ruleset, (keys = []));
  return (keys[Number(size)] ??= `${part.game}:${ruleset.key(part)}`);
}

/** Equal for positions that differ only in the order of their parts, or in empty ones. */
export function positionKey({ parts }: Position): string {
  const keys: string[] = [];
  for (const part of parts) if (!isEmpty(part)) keys.push(partKey(part));
  return keys.length === 1 ? keys[0]! : keys.sort().join('+');
}

export function samePosition(a: Position, b: Position): boolean {
  return positionKey(a) === positionKey(b);
}

/** The same position with each game's parts together, smallest first. */
export function sortedPosition({ parts }: Position): Position {
  const games = parts.map((part) => part.game);
  return positionOf(
    parts
      .map((part) => rulesetOf(part.game).sorted?.(part) ?? part)
      .sort(
        (a, b) =>
          games.indexOf(a.game) - games.indexOf(b.game) ||
          ascending(a.sizes[0], b.sizes[0]) ||
          ascending(a.sizes[1] ?? 0n, b.sizes[1] ?? 0n),
      ),
  );
}
