import { unpackAnswer } from '../classroom/answers.ts';
import { markerOf, markResponse, type Marked } from '../classroom/marking.ts';
import { FAULTS } from '../classroom/marking-words.ts';
import type { Answer, Work } from '../classroom/result-code.ts';
import { isProblem, type OpenStep, type Step } from '../classroom/steps.ts';
import { taskKey } from '../classroom/task.ts';
import { badInput, ok, type Result } from '../engine/core/result.ts';
import type { Solver } from '../engine/solver/solver.ts';
import type { Activity } from './activity.ts';
import { taskOf } from './format.ts';
import { stepsOf } from './steps.ts';
import { nameChoice } from './words.ts';

/** A vote, a guess or a written answer is `open`: it is for the teacher to read. */
export interface MarkedStep extends Omit<Marked, 'verdict'> {
  readonly verdict: Marked['verdict'] | 'open';
}

export interface MarkedActivity {
  /** One for each step. A text or a game to play is always blank. */
  readonly answers: readonly MarkedStep[];
  /** Of the steps that have a key. */
  readonly score: number;
  readonly outOf: number;
}

function opened(step: OpenStep, response: string): MarkedStep {
  const choice = step.kind === 'vote' && response ? step.choices[Number(response)] : undefined;
  const said = choice === undefined ? response : nameChoice(choice, Number(response));
  return { response, said, verdict: said === '' ? 'blank' : 'open', why: [] };
}

export function markStep(solver: Solver, step: Step, response: string): MarkedStep {
  return isProblem(step) ? markResponse(solver, step, response) : opened(step, response);
}

function stepMarker(solver: Solver, step: Step): (answer: Answer) => MarkedStep | undefined {
  if (isProblem(step)) return markerOf(solver, step);
  return (answer) => {
    const response = unpackAnswer(step, answer);
    return response === undefined ? undefined : opened(step, response);
  };
}

/** Marks the result codes of one activity, working out each distinct answer once. */
export function activityMarker(
  solver: Solver,
  activity: Activity,
): { readonly steps: readonly Step[]; mark(work: Work): Result<MarkedActivity> } {
  const steps = stepsOf(solver, activity);
  const markers = steps.map((step) => stepMarker(solver, step));
  const key = taskKey(taskOf(activity));
  const outOf = steps.filter(isProblem).length;
  function mark(work: Work): Result<MarkedActivity> {
    if (taskKey(work.task) !== key) return badInput(FAULTS.unknownTask);
    if (work.answers.length !== steps.length) return badInput(FAULTS.misfit);
    const answers = markers.map((marker, i) => marker(work.answers[i]!));
    if (!answers.every((answer) => answer !== undefined)) return badInput(FAULTS.misfit);
    return ok({
      answers,
      score: answers.filter(({ verdict }) => verdict === 'right').length,
      outOf,
    });
  }
  return { steps, mark };
}
