// How a response is written as numbers in a result code. It is a stored format, and must not change.
import { parsePosition } from '../engine/notation/parse.ts';
import { isOver } from '../engine/positions/options.ts';
import { formatPosition } from '../engine/notation/format.ts';
import type { Position } from '../engine/core/position.ts';
import { tidy } from '../engine/core/typed-text.ts';
import { isRowOfBits } from '../tasks/columns.ts';
import { gameResponse, type PlayedGame } from '../tasks/game-response.ts';
import { gameOf } from '../tasks/game.ts';
import { orderFrom } from './option-order.ts';
import type { Problem } from './problems.ts';
import { tidyName, type Answer } from './result-code.ts';
import { isProblem, takesAnswer, tidyWriting, type OpenStep, type Step } from './steps.ts';

const LABELS = ['N', 'P', ''];

function packMove({ position }: Problem, response: string): number[] {
  if (response === 'none') return [0];
  const target = parsePosition(response, position.parts[0].game);
  const place = target.ok ? orderFrom(position).placeOf(position, target.value) : -1;
  return place < 0 ? [] : [place + 1];
}

function packGame({ position, rule }: Problem, response: string): number[] {
  const game = gameOf({ kind: 'choose-and-win', position, rule }, response);
  if (!game.ok) return [];
  const { first, positions } = game.value;
  return [
    Number(!first),
    ...positions.slice(1).map((to, i) => orderFrom(position).placeOf(positions[i] as Position, to)),
  ];
}

function packLabels(count: number, response: string): number[] {
  const labels = response.toUpperCase().split(',');
  const places = Array.from({ length: count }, (_, i) => LABELS.indexOf(labels[i]?.trim() ?? ''));
  return places.some((place) => LABELS[place])
    ? places.map((place) => (place < 0 ? 2 : place))
    : [];
}

function packNumber({ exercise }: Problem, response: string): Answer {
  const text = tidy(response);
  if (text === '') return [];
  if (!/^\d{1,100}$/.test(text)) return tidyName(response);
  const inBits = exercise.kind === 'nim-sum' && isRowOfBits(exercise.numbers, text);
  return [BigInt(inBits ? `0b${text}` : text)];
}

const takesNumber = ({ kind }: Step): boolean =>
  kind === 'nim-sum' || kind === 'mex' || kind === 'grundy';

/** These responses have no form as numbers, and travel as their text. */
const takesText = (step: Step): boolean =>
  ['written', 'guess', 'binary', 'counterexample'].includes(step.kind) ||
  (isProblem(step) && step.labels === 'grundy');

/** The index of the choice that a response names, if it names one. */
function votes(step: OpenStep, response: string): bigint[] {
  const choices = step.kind === 'vote' ? step.choices : [];
  return choices.flatMap((_, i) => (String(i) === response ? BigInt(i) : []));
}

/** What was typed for a number is kept, whatever it is. Any other stray text becomes a blank. */
export function packAnswer(problem: Step, response: string): Answer {
  if (takesText(problem)) return tidyWriting(response) || [];
  if (!isProblem(problem)) return votes(problem, response);
  switch (problem.kind) {
    case 'who-wins':
      return packLabels(1, response).map(BigInt);
    case 'label-chart':
    case 'label-tree':
    case 'label-graph':
      return packLabels(problem.cells.length, response).map(BigInt);
    case 'find-move':
      return packMove(problem, response).map(BigInt);
    case 'choose-and-win':
      return packGame(problem, response).map(BigInt);
    default:
      return packNumber(problem, response);
  }
}

/** As `packAnswer`, but digits that a number would not give back, such as 0101, stay as typed. */
export function packAsTyped(problem: Step, response: string): Answer {
  const [answer, text] = [packAnswer(problem, response), tidy(response)];
  const changed = takesNumber(problem) && typeof answer !== 'string' && answer.join() !== text;
  return changed && tidyName(text) === text ? text : answer;
}

/** Whether a box for a number holds something else, such as "four". */
export function isNotANumber(problem: Step, response: string): boolean {
  return takesNumber(problem) && typeof packAnswer(problem, response) === 'string';
}

/** Whether nothing is left to do: every label is written, or the game is over. */
export function isAnswered(problem: Step, response: string): boolean {
  if (!takesAnswer(problem)) return true;
  if (!isProblem(problem)) return packAnswer(problem, response).length > 0;
  const { kind, position, rule, cells } = problem;
  if (takesText(problem)) {
    return response !== '' && cells.every((_, i) => response.split(',')[i]);
  }
  if (kind === 'choose-and-win') {
    const game = gameOf({ kind, position, rule }, response);
    return game.ok && isOver(game.value.positions.at(-1) as Position);
  }
  const numbers = packAnswer(problem, response);
  if (typeof numbers === 'string') return false;
  return (
    numbers.length > 0 && (cells.length === 0 || numbers.every((label) => LABELS[Number(label)]))
  );
}

function unpackLabels(count: number, numbers: readonly bigint[]): string | undefined {
  const labels = numbers.map((number) => LABELS[Number(number)]);
  return labels.length === count && !labels.includes(undefined) ? labels.join() : undefined;
}

/** Undefined for a blank, or for numbers that are no game from this start. */
export function unpackGame(
  start: Position,
  [choice, ...moves]: readonly bigint[],
): PlayedGame | undefined {
  if (choice === undefined || choice > 1n) return undefined;
  const later = orderFrom(start).follow(start, moves.map(Number));
  return later && { first: !choice, positions: [start, ...later] };
}

/** The response, which is '' for a blank; or `undefined` if the numbers do not fit the question. */
export function unpackAnswer(problem: Step, numbers: Answer): string | undefined {
  if (typeof numbers === 'string' && takesText(problem)) return tidyWriting(numbers);
  if (typeof numbers === 'string') return takesNumber(problem) ? tidyName(numbers) : undefined;
  const [only, another] = numbers;
  if (only === undefined) return '';
  if (takesText(problem)) return undefined;
  if (!isProblem(problem)) return votes(problem, numbers.join())[0]?.toString();
  switch (problem.kind) {
    case 'who-wins':
      return unpackLabels(1, numbers);
    case 'label-chart':
    case 'label-tree':
    case 'label-graph':
      return unpackLabels(problem.cells.length, numbers);
    case 'find-move': {
      if (another !== undefined) return undefined;
      const [left] = orderFrom(problem.position).follow(problem.position, [Number(only) - 1]) ?? [];
      return only === 0n ? 'none' : left && formatPosition(left);
    }
    case 'choose-and-win': {
      const game = unpackGame(problem.position, numbers);
      return game && gameResponse(game);
    }
    default:
      return another === undefined ? String(only) : undefined;
  }
}
