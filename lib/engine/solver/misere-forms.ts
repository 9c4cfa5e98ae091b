import { mex } from '../core/arithmetic.ts';
import { OutOfReach } from '../core/budget.ts';
import { LIMIT } from '../core/failures/limits.ts';
import { partKey } from '../positions/identity.ts';
import type { Part } from '../core/position.ts';
import { independentParts } from '../positions/options.ts';
import type { Move } from '../core/ruleset.ts';
import { rulesetOf } from '../games/registry.ts';
import { Outcomes } from './misere-outcomes.ts';
import { checkMoves } from './own-rules.ts';
import { grundyOfPart } from './values.ts';
import { LOOK_UP, type Work, weightOf } from './work.ts';
import { t } from '../../language/t.ts';

/**
 * A sum in misère play, simplified: the numbers of its shapes, ascending. Equal forms can be
 * swapped in any sum. Shape 0 is a Nim heap of 1; two of those cancel.
 */
export type Form = readonly number[];

/** A Nim heap (of 1, or even, since *2n + *1 = *(2n + 1)), or any other game, by its options. */
type Shape =
  | { readonly heap: bigint; readonly options?: undefined }
  | { readonly heap?: undefined; readonly options: readonly Form[] };

/** A shape's number is one character of a key. */
const MOST_SHAPES = 0xd000;
const MOST_OPTIONS = 1_000_000;

export function pastMemory(): OutOfReach {
  return new OutOfReach(LIMIT.misereSearch());
}

function keyOf(form: Form): string {
  return String.fromCharCode.apply(null, form as number[]);
}

function add(a: Form, b: Form): Form {
  const total: number[] = [];
  let j = 0;
  for (let i = 0; i < a.length; i++) {
    while (j < b.length && b[j]! < a[i]!) total.push(b[j++]!);
    total.push(a[i]!);
  }
  while (j < b.length) total.push(b[j++]!);
  return total[1] === 0 ? total.slice(2) : total;
}

/** The shapes met so far, and the outcomes found for sums of them. */
export class MisereMemory {
  readonly shapes: Shape[] = [{ heap: 1n }];
  readonly forms = new Map<string, Form>();
  readonly outcomes = new Outcomes();
  private readonly numbers = new Map<string | bigint, number>();
  private options = 0;

  isCrowded(): boolean {
    return 2 * this.shapes.length > MOST_SHAPES || 2 * this.options > MOST_OPTIONS;
  }

  countOption(): void {
    if (++this.options > MOST_OPTIONS) throw pastMemory();
  }

  nimForm(heap: bigint): Form {
    const even = heap & ~1n;
    return [...(heap & 1n ? [0] : []), ...(even ? [this.number(even, { heap: even })] : [])];
  }

  /** The Nim heap that the form is, if it is one. */
  heapOf(form: Form): bigint | undefined {
    const odd = form[0] === 0 ? 1 : 0;
    if (form.length === odd) return BigInt(odd);
    const shape = this.shapes[form[odd]!]!;
    return form.length === odd + 1 && shape.heap ? shape.heap + BigInt(odd) : undefined;
  }

  /** The form of a game with these options. */
  formWith(given: readonly Form[]): Form {
    const distinct = new Map(given.map((form) => [keyOf(form), form]));
    const options = [...distinct.values()];
    const heaps = options.map((form) => this.heapOf(form));
    // The misère mex rule: it holds if the options are Nim heaps and, if any, include 0 or 1.
    if (
      heaps.every((heap) => heap !== undefined) &&
      (heaps.length === 0 || heaps.some((heap) => heap < 2n))
    ) {
      return this.nimForm(mex(heaps));
    }
    return [this.number([...distinct.keys()].sort().join('\uFFFF'), { options })];
  }

  private number(key: string | bigint, shape: Shape): number {
    let number = this.numbers.get(key);
    if (number === undefined) {
      if (this.shapes.length >= MOST_SHAPES) throw pastMemory();
      this.numbers.set(key, (number = this.shapes.push(shape) - 1));
    }
    return number;
  }
}

interface Frame {
  readonly key: string;
  /** The weight of this part and of all those beneath it on the stack. */
  readonly depth: number;
  readonly moves: Iterator<Move>;
  readonly options: Form[];
  /** What a move leaves, while one of those parts is itself being simplified. */
  waiting?: Part[];
}

function knownForm(work: Work, part: Part): Form | undefined {
  const { misere } = work.tables;
  if (rulesetOf(part.game).theory.equalsNimHeap) return misere.nimForm(grundyOfPart(work, part));
  return misere.forms.get(partKey(part));
}

/** Simplifies a part, and on the way every part that it can lead to, on a stack of its own. */
function formOfPart(work: Work, start: Part): Form {
  const { misere } = work.tables;
  function open(part: Part, beneath: number): Frame {
    const key = partKey(part);
    checkMoves(work, part);
    // A graph's long name does not make its tokens heavy.
    const depth = beneath + weightOf(key.slice(part.game.length));
    if (depth > MOST_SHAPES) throw pastMemory();
    return { key, depth, moves: rulesetOf(part.game).moves(part)[Symbol.iterator](), options: [] };
  }
  let form = knownForm(work, start);
  const stack = form ? [] : [open(start, 0)];
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    work.budget.spend(10 * LOOK_UP * weightOf(frame.key));
    const next = frame.waiting ? undefined : frame.moves.next();
    if (next?.done) {
      form = misere.formWith(frame.options);
      misere.forms.set(frame.key, form);
      work.budget.report({ doing: t('Simplifying misère heaps'), done: misere.forms.size });
      stack.pop();
      continue;
    }
    const left = next ? independentParts(next.value.leaves) : frame.waiting!;
    const forms = left.map((part) => knownForm(work, part));
    const missing = left[forms.indexOf(undefined)];
    frame.waiting = missing && left;
    if (missing) {
      stack.push(open(missing, frame.depth));
    } else {
      misere.countOption();
      frame.options.push((forms as Form[]).reduce((a, b) => add(a, b), []));
    }
  }
  return form!;
}

export function formOf(work: Work, parts: readonly Part[]): Form {
  return independentParts(parts).reduce<Form>(
    (total, part) => add(total, formOfPart(work, part)),
    [],
  );
}
