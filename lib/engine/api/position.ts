import { parsePosition } from '../notation/parse.ts';
import {
  hasState,
  positionOf,
  type Part,
  type Position,
  emptied,
  isEmpty,
} from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { tidy } from '../core/typed-text.ts';
import { rulesetOf } from '../games/registry.ts';
import { ARGUMENT } from './failures.ts';
import { hasFields, readAll, readGame, readIntegers, shown, strayResult } from './values.ts';

/** Only its ruleset knows a part's state, so the part is checked by being written and read back. */
function readState(ruleset: Ruleset, part: Part): Result<Part> {
  const { id, name, read, write, openings, parting } = ruleset;
  const example = `${id}:${write(openings.normal[0]!)}`;
  try {
    const again = read(tidy(write(part)), example);
    const [same, another] = again.ok ? again.value : [];
    const agrees = same && write(same) === write(part) && `${same.sizes}` === `${part.sizes}`;
    if (agrees && !another) return ok(parting?.begins(part) ? parting.mark(same) : same);
  } catch {
    // It has no state, or one of the wrong shape.
  }
  return ARGUMENT.handBuilt({ name, example });
}

function readPart(part: unknown): Result<Part> {
  if (!hasFields(part) || !Array.isArray(part.sizes)) {
    return ARGUMENT.part();
  }
  const game = readGame(part.game);
  if (!game.ok) return game;
  const sizes = readIntegers(part.sizes);
  if (!sizes.ok) return sizes;
  const negative = sizes.value.find((size) => size < 0n);
  if (negative) return ARGUMENT.negative({ given: shown(negative) });
  const ruleset = rulesetOf(game.value);
  const given = { ...part, game: game.value, sizes: sizes.value } as unknown as Part;
  const usual = ruleset.openings.normal[0]!;
  if (hasState(usual)) return readState(ruleset, given);
  // A caller's own field called `state` must not keep an empty heap in the position.
  if (sizes.value.length === usual.sizes.length) return ok(isEmpty(given) ? emptied(given) : given);
  const { name } = ruleset;
  return usual.sizes.length === 2 ? ARGUMENT.twoSizes({ name }) : ARGUMENT.oneSize({ name });
}

/** A position as the solver needs it, from its text or from data that was copied or built by hand. */
export function readPosition(position: unknown): Result<Position> {
  if (typeof position === 'string') return parsePosition(position);
  if (!hasFields(position) || !Array.isArray(position.parts)) {
    return strayResult(position) ?? ARGUMENT.position({ given: shown(position) });
  }
  const parts = readAll(position.parts, readPart);
  if (!parts.ok) return parts;
  if (parts.value.length === 0) return ARGUMENT.noParts();
  return ok(positionOf(parts.value));
}
