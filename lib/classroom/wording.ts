import { openingOf, parsePosition } from '../engine/notation/parse.ts';
import {
  hasState,
  heapsOf,
  positionOf,
  type GameId,
  type Position,
} from '../engine/core/position.ts';
import { unwrap } from '../engine/core/result.ts';
import type { Rule } from '../engine/core/ruleset.ts';
import { listed } from '../engine/core/words.ts';
import type { PlayedGame } from '../tasks/game-response.ts';
import { gameOf } from '../tasks/game.ts';
import { promptOf } from '../tasks/prompt.ts';
import { rulesOf } from '../naming/board.ts';
import { findOption } from '../engine/positions/options.ts';
import { instructMove } from '../naming/move.ts';
import { gamesOf, nameGame, namePosition } from '../naming/position.ts';
import { rulesetOf } from '../engine/games/registry.ts';
import type { Problem } from './problems.ts';
import type { Recipe } from './recipe.ts';
import type { Valued } from '../tasks/item.ts';
import { say } from '../tasks/words.ts';
import { partKindOf } from '../naming/kinds.ts';
import { forwards, t } from '../language/t.ts';
import { KIND_TITLES } from './titles.ts';

/** The usual start of the game; for a sum, one part of each. */
export function startOf({ sum, rule }: Recipe): Position {
  const openings = sum.map((game) => openingOf(game, rule).parts);
  return positionOf(
    openings.flatMap((parts, i) => (sum.length > 1 ? parts[i % parts.length]! : parts)),
  );
}

export function describeRules(recipe: Recipe): string {
  const rules = rulesOf(startOf(recipe), recipe.rule);
  return new Set(recipe.sum).size > 1
    ? `${t('On your turn, move in any one game.')} ${rules}`
    : rules;
}

/** "Who wins? 3-5-7". */
export function describeProblem({ kind, position }: Problem): string {
  const [title, name] = [KIND_TITLES[kind], forwards(namePosition(position))];
  return kind === 'who-wins' ? `${title} ${name}` : `${title}: ${name}`;
}

/** The question on screen. It says where the numbers of a nim-sum or a mex come from. */
export function promptFor(
  problem: Pick<Problem, 'kind' | 'position' | 'rule' | 'given' | 'exercise' | 'labels'>,
): string {
  const { kind, position, rule, given, exercise } = problem;
  const prompt = promptOf(exercise);
  if (kind === 'mex')
    return t('The moves from {position} reach positions with these Grundy numbers. {prompt}', {
      position: namePosition(position),
      prompt,
    });
  if (kind === 'choose-and-win')
    return t('{prompt} You have one try, and the computer plays perfectly.', { prompt });
  if (problem.labels) return prompt;
  if (kind.startsWith('label-')) return `${prompt} ${labellingRules(rule)}`;
  if (given.every(isOwnSize)) return prompt;
  const worths = given.map((part) =>
    t('{position} is worth {value}', {
      position: namePosition(part.position, position),
      value: part.value,
    }),
  );
  return t('As Nim heaps, {worths}. {prompt}', { worths: listed(worths, 'and'), prompt });
}

export function labellingRules(rule: Rule): string {
  const end = rule === 'normal' ? 'P' : 'N';
  return t(
    'A position is N (the player to move wins) if some move leads to a P, and otherwise P (the player to move loses). With no move left, it is {end}.',
    { end },
  );
}

/** What a printed grid's two directions stand for. */
export function describeAxes(corner: Position): string {
  const [first, second] = gamesOf(corner) as [GameId, GameId?];
  if (second)
    return t('{across} across, {up} up', { across: nameGame(first), up: nameGame(second) });
  const [across, up] = [0, 1].map((axis) => rulesetOf(first).coordinates?.label?.(axis));
  if (hasState(corner.parts[0]) && across && up)
    return t('Across: {across}. Up: {up}.', { across, up });
  if (hasState(corner.parts[0])) return t('The first number across, the second up');
  return corner.parts.length > 1 && partKindOf(first) === 'row'
    ? t('One row across, the other up')
    : t('One heap across, the other up');
}

/** Whether a heap is worth just its size, as in Nim, so that there is nothing to tell. */
export function isOwnSize({ position, value }: Valued): boolean {
  return !position.parts.some(hasState) && heapsOf(position).join() === String(value);
}

/** The positions that winning moves leave: "2-5-7 or 3-4-7". */
export function describeWins({ wins, position }: Problem): string {
  return listed(
    wins.map((win) => namePosition(win, position)),
    'or',
  );
}

/** The winning moves as instructions, for a key beside a picture. */
export function instructWins({ wins, position }: Problem): string[] {
  return wins.map((win) => instructMove(position, unwrap(findOption(position, win))));
}

/** Every right answer, for the teacher. */
export function describeKey(problem: Problem): string {
  const { kind, outcome, key } = problem;
  if (kind === 'who-wins') {
    return outcome === 'P'
      ? t('The player to move loses.')
      : t('The player to move wins: leave {wins}.', { wins: describeWins(problem) });
  }
  if (kind !== 'find-move' || outcome === 'P') return say(key.answer);
  return t('Leave {wins}.', { wins: describeWins(problem) });
}

/** "go first: 2-3 → 2-2 → 2". */
export function describeGame({ first, positions }: PlayedGame): string {
  const line = positions.map((position) => namePosition(position, positions[0])).join(' → ');
  return first ? t('go first: {line}', { line }) : t('go second: {line}', { line });
}

/** A class gives hundreds of labellings of the same cells. */
const cellNames = new WeakMap<Problem['cells'], string[]>();

function namesOf(cells: Problem['cells'], start: Position): string[] {
  const names = cellNames.get(cells) ?? cells.map(({ position }) => namePosition(position, start));
  cellNames.set(cells, names);
  return names;
}

/** A response in a few words, which a spreadsheet will not take for a date. */
export function describeResponse(
  { kind, position, rule, cells, labels }: Problem,
  response: string,
): string {
  if (response === '' || labels) return response;
  switch (kind) {
    case 'who-wins':
      return response === 'P' ? t('the player to move loses') : t('the player to move wins');
    case 'find-move':
      return response === 'none'
        ? t('no winning move')
        : t('leave {position}', {
            position: namePosition(unwrap(parsePosition(response)), position),
          });
    case 'choose-and-win':
      return describeGame(unwrap(gameOf({ kind, position, rule }, response)));
    case 'label-chart':
    case 'label-graph':
    case 'label-tree': {
      const labels = response.split(',');
      const lost = namesOf(cells, position).filter((_, i) => labels[i] === 'P');
      const blanks = labels.filter((label) => label === '').length;
      if (lost.length === 0)
        return blanks > 0 ? t('P at none; {blanks} left blank', { blanks }) : t('P at none');
      const positions = listed([...new Set(lost)], 'and');
      return blanks > 0
        ? t('P at {positions}; {blanks} left blank', { positions, blanks })
        : t('P at {positions}', { positions });
    }
    default:
      return response;
  }
}
