import { parsePosition } from '../engine/notation/parse.ts';
import { findOption } from '../engine/positions/options.ts';
import { tidy } from '../engine/core/typed-text.ts';
import type { Solver } from '../engine/solver/solver.ts';
import { cellsOf, labelsOf, workingOrder } from './cells.ts';
import { isRowOfBits } from './columns.ts';
import { markCounterexample } from './counterexample.ts';
import type { Exercise, LabelExercise, PositionExercise } from './exercise.ts';
import { markGame } from './mark-game.ts';
import { markNumber } from './mark-numbers.ts';
import { gameOf } from './game.ts';
import { whyGrundy, whyLabel, whyMoveLoses, whyMoveWins, whyOutcome } from './reasons.ts';
import type { Position } from '../engine/core/position.ts';
import type { Result } from '../engine/core/result.ts';
import { prefaced, type Mark, type Remark } from './feedback.ts';
import { behindGrundy, behindLabel, behindMove, behindOutcome } from './wrong-ideas.ts';

const wrong = (remark: Remark): Mark => ({ correct: false, why: [remark] });

function given<T>(read: Result<T>, judge: (value: T) => Mark): Mark {
  return read.ok ? judge(read.value) : wrong({ code: 'unreadable', failure: read.error });
}

function givenWhole(text: string, judge: (value: bigint) => Mark): Mark {
  return /^\d{1,100}$/.test(text) ? judge(BigInt(text)) : wrong({ code: 'not-whole', text });
}

function markGrundy(solver: Solver, position: Position, value: bigint): Mark {
  const correct = value === solver.grundy(position);
  const idea = correct ? undefined : behindGrundy(solver, position, value);
  return { correct, ...whyGrundy(solver, position, value), idea };
}

function markMove(solver: Solver, { position, rule }: PositionExercise, response: string): Mark {
  if (response === 'none') {
    return solver.winningMoves(position, rule, 1).options.length === 0
      ? { correct: true, ...whyOutcome(solver, position, rule) }
      : wrong({ code: 'missed-win' });
  }
  const target = parsePosition(response, position.parts[0].game);
  return given(target.ok ? findOption(position, target.value) : target, ({ position: left }) =>
    solver.outcome(left, rule) === 'P'
      ? { correct: true, ...whyMoveWins(position, left) }
      : {
          correct: false,
          ...whyMoveLoses(solver, position, left, rule),
          idea: behindMove(solver, position, left, rule),
        },
  );
}

/** A class gives hundreds of labellings of one exercise. */
const keys = new WeakMap<LabelExercise, { right: string[]; order: number[] }>();

/** Explains the wrong label nearest the end of the game, since later mistakes grow from it. */
function markLabels(solver: Solver, exercise: LabelExercise, response: string): Mark {
  const cells = cellsOf(solver, exercise);
  const key = keys.get(exercise) ?? {
    right: labelsOf(solver, exercise),
    order: workingOrder(cells),
  };
  keys.set(exercise, key);
  const labels = response
    .toUpperCase()
    .replace(/ , ?|, /g, ',')
    .split(',');
  const faults = key.order.filter((index) => labels[index] !== key.right[index]);
  if (faults.length === 0) return { correct: true, why: [{ code: 'labels-right' }] };
  const errors = faults.filter((index) => labels[index]);
  const [cell] = errors;
  if (cell === undefined) {
    const missing = wrong({ code: 'labels-missing', count: faults.length });
    return { ...missing, unfinished: true, cell: faults[0] };
  }
  const [{ position }, label] = [cells[cell]!, labels[cell]!];
  const reason =
    exercise.labels === 'grundy'
      ? givenWhole(label, (value) => markGrundy(solver, position, value))
      : { ...whyLabel(solver, position, exercise.rule), idea: behindLabel(position, label) };
  const counted = prefaced({ code: 'labels-wrong', count: errors.length }, reason);
  return { ...counted, correct: false, cell };
}

/**
 * Judges a response, and says why. Every right answer is accepted; text that is no answer at all is
 * marked wrong, with the cause.
 */
export function mark(solver: Solver, exercise: Exercise, response: string): Mark {
  const text = tidy(response);
  if (text === '') return { ...wrong({ code: 'blank' }), unfinished: true };
  switch (exercise.kind) {
    case 'who-wins': {
      const { position, rule } = exercise;
      if (text !== 'p' && text !== 'n') return wrong({ code: 'no-winner-named' });
      const correct = text.toUpperCase() === solver.outcome(position, rule);
      const idea = correct ? undefined : behindOutcome(solver, position, rule);
      return { correct, ...whyOutcome(solver, position, rule), idea };
    }
    case 'find-move':
      return markMove(solver, exercise, text);
    case 'choose-and-win':
      return given(gameOf(exercise, text), (game) => markGame(solver, exercise, game));
    case 'label-chart':
    case 'label-tree':
    case 'label-graph':
      return markLabels(solver, exercise, text);
    case 'binary':
      return /^[01]{1,400}$/.test(text)
        ? markNumber(exercise, BigInt(`0b${text}`))
        : wrong({ code: 'not-bits', text });
    case 'nim-sum': {
      if (!isRowOfBits(exercise.numbers, text)) {
        return givenWhole(text, (number) => markNumber(exercise, number));
      }
      const number = BigInt(`0b${text}`);
      return prefaced({ code: 'read-as-bits', text, given: number }, markNumber(exercise, number));
    }
    case 'mex':
      return givenWhole(text, (number) => markNumber(exercise, number));
    case 'grundy':
      return givenWhole(text, (number) => markGrundy(solver, exercise.position, number));
    case 'counterexample':
      return given(parsePosition(text, exercise.position.parts[0].game), (position) =>
        markCounterexample(solver, exercise, position),
      );
  }
}
