import { ok, type Failed, type Result } from '../core/result.ts';
import type { Rule } from '../core/ruleset.ts';
import type { WorkOptions } from '../solver/solve.ts';
import { ARGUMENT } from './failures.ts';
import { hasFields, isAbsent, readRule, shown, type Fields } from './values.ts';

type Options = WorkOptions & { readonly most?: number };

/** Other fields are let through, as a caller may keep its own settings in the same object. */
const MISSPELT = { timeLimit: /^(time.?limit|timeout|seconds)$/i, onProgress: /^on.?progress$/i };

function misspelling(given: Fields): Failed | undefined {
  const strangers = Object.keys(given).filter((key) => !(key in MISSPELT));
  if (strangers.length === 0) return undefined;
  for (const [name, pattern] of Object.entries(MISSPELT)) {
    const slip = !(name in given) && strangers.find((key) => pattern.test(key));
    if (slip) return ARGUMENT.misspelt({ text: slip, example: name });
  }
  return undefined;
}

/** `NaN` unless the value says a number. */
function numberIn(value: unknown): number {
  const readable = typeof value === 'string' ? value.trim() !== '' : typeof value === 'bigint';
  return readable || typeof value === 'number' ? Number(value) : NaN;
}

/** Whether the options ask for some rule other than the one that will be used. */
function contradicts({ rule, misere = undefined, misère = misere }: Fields, used: Rule): boolean {
  const asked = readRule(rule ?? used);
  if (!asked.ok || asked.value !== used) return true;
  return !isAbsent(misère) && Boolean(misère) !== (used === 'misere');
}

/** `rule` is the one that the answer will be for, if the answer depends on one. */
export function readOptions(options: unknown, rule?: Rule): Result<Options> {
  const given = options ?? {};
  if (!hasFields(given)) {
    return ARGUMENT.options({ given: shown(given) });
  }
  const slip = misspelling(given);
  if (slip) return slip;
  if (rule && contradicts(given, rule)) {
    return ARGUMENT.ruleOption();
  }
  const onProgress = given.onProgress ?? undefined;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    return ARGUMENT.onProgress({ given: shown(onProgress) });
  }
  const timeLimit = isAbsent(given.timeLimit) ? undefined : numberIn(given.timeLimit);
  if (timeLimit !== undefined && !(timeLimit >= 0)) {
    return ARGUMENT.timeLimit({ given: shown(given.timeLimit) });
  }
  const most = isAbsent(given.most) ? undefined : Math.floor(numberIn(given.most));
  if (most !== undefined && !(most >= 1)) {
    return ARGUMENT.most({ given: shown(given.most) });
  }
  return ok({ timeLimit, most, onProgress: onProgress as WorkOptions['onProgress'] });
}

/** An argument that may be left out, and the options, which may then stand in its place. */
export function withOptional(argument: unknown, options: unknown): [unknown, unknown] {
  const inItsPlace =
    hasFields(argument) &&
    isAbsent(options) &&
    Object.keys(argument).every((key) => key in MISSPELT);
  return inItsPlace ? [undefined, argument] : [argument, options];
}
