import { FAULTS } from '../classroom/marking-words.ts';
import type { Marking, Paper } from '../classroom/marking.ts';
import type { Unmarked } from '../classroom/pile.ts';
import { pupilsOf, tryId, type Choices, type Policy, type Try } from '../classroom/tries.ts';
import type { Entry, Listed } from './book.ts';
import { shownName } from './names.ts';

export type Script = Pick<Try, 'answers' | 'written' | 'score'>;

/** What the solver makes of a task's codes. It knows nothing of whose they are. */
export interface Scripts {
  readonly paper: Paper;
  /** By code. Null for one that does not fit the questions. */
  readonly scripts: ReadonlyMap<string, Script | null>;
}

/** What the teacher has decided about these tries. */
export function choicesOf(entries: readonly Entry[], policy: Policy): Choices {
  const owners = entries.flatMap(({ code, owner }) => (owner ? [[tryId(code), owner]] : []));
  const picked = entries.filter((entry) => entry.picked).map(({ code }) => tryId(code));
  return { policy, picked, owners: Object.fromEntries(owners) as Choices['owners'] };
}

const NO_PAPER: Paper = { problems: [], numbers: [], open: [], outOf: 0 };
const NO_SCRIPT: Script = { answers: [], written: [], score: 0 };

/** The prefix and three groups. */
const START = 21;

/** One task's entries as pupils' tries. With no scripts it still says who has handed in. */
export function markingOf(
  entries: readonly Entry[],
  policy: Policy,
  ownerOf: (entry: Entry) => Pick<Listed, 'id' | 'name'> | undefined,
  marked?: Scripts,
): Marking {
  const choices = choicesOf(entries, policy);
  const owners = { ...choices.owners };
  const paper = marked?.paper ?? NO_PAPER;
  const places: Record<string, string> = {};
  const tries: Try[] = [];
  const unmarked: Unmarked[] = [];
  for (const entry of entries) {
    const { code, name, identity, time, where, marks } = entry;
    const script = marked ? marked.scripts.get(code) : NO_SCRIPT;
    if (!script) {
      const start = code.slice(0, START);
      unmarked.push({ kind: 'damaged', where, start, name, reason: FAULTS.misfit });
      continue;
    }
    const [id, owner] = [tryId(code), ownerOf(entry)];
    if (owner) owners[id] = owner.id;
    places[id] = where;
    tries.push({
      answers: script.answers,
      written: script.written,
      id,
      name: owner?.name ?? shownName(name),
      stamp: identity === undefined ? undefined : { identity, time },
      marks,
      score: script.score + paper.open.filter(({ number }) => marks?.[number]).length,
    });
  }
  // A live class may never have come to a question that nobody wrote anything for.
  const unasked = entries.every(({ games }) => games)
    ? paper.open.filter(
        ({ step }, i) => step.kind !== 'vote' && !tries.some(({ written }) => written[i]),
      )
    : [];
  const outOf = paper.outOf - unasked.length;
  return {
    ...paper,
    outOf,
    tries,
    places,
    unmarked,
    pupils: pupilsOf(tries, { ...choices, owners }),
  };
}

/** How many written answers of a try the teacher has still to mark. */
export function toRead({ open }: Paper, { written, marks }: Try): number {
  return open.filter(
    ({ step, number }, i) => step.kind !== 'vote' && written[i] && marks?.[number] === undefined,
  ).length;
}
