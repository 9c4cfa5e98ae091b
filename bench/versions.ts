// This build against another, turn about: `--against FOLDER`, a built clone.
// `--only NAME,…` picks among `library`, `commands` and any benchmarks that both builds have.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { RULES } from '../lib/engine/core/ruleset.ts';
import { geometricMean } from './support/commands.ts';
import { duration, median, printTable, timesIn } from './support/measure.ts';
import { CASES } from './support/solver-cases.ts';

const COMMANDS = [
  'solve nim:3,5,7',
  'solve kayles:12 --misere --json',
  'solve subtract(2,5,7):100',
  'sequence kayles --to 100',
  'sequence grundy --to 1048576 --json',
  'period 0.137',
  'period 0.16',
];

const { against, only, rounds } = parseArgs({
  options: {
    against: { type: 'string' },
    only: { type: 'string', default: 'library,commands,solver,play,marking' },
    rounds: { type: 'string', default: '9' },
  },
  strict: false,
}).values;

/** Gives the milliseconds that each of some named things takes in the build in this folder. */
type Trial = (folder: string) => [name: string, milliseconds: number][];

const node = (cwd: string, ...args: string[]): string =>
  execFileSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });

function trialsOf(name: string): Trial[] {
  if (name === 'library') {
    const cases = CASES.filter(({ withoutKernel }) => !withoutKernel);
    return cases.map(({ name, positions, rules = RULES }) => (folder) => {
      const said = node('.', 'bench/support/solve-with.mjs', folder, rules.join(), ...positions);
      return [[name, Number(said)]];
    });
  }
  if (name === 'commands') {
    return COMMANDS.map((command) => (folder) => {
      const start = performance.now();
      node(folder, 'dist/cli/main.js', ...command.split(' '));
      return [[command, performance.now() - start]];
    });
  }
  return [(folder) => timesIn(node(folder, '--import', 'tsx', `bench/${name}.ts`))];
}

/** Other work on the machine comes in spells, so each run is compared with the one beside it. */
function compare(trial: Trial, other: string): { name: string; runs: [number, number][] }[] {
  const runs = new Map<string, [other: number, own: number][]>();
  for (let round = 0; round < Number(rounds); round++) {
    const early = round % 2 ? trial(resolve('.')) : undefined;
    const theirs = new Map(trial(other));
    for (const [name, own] of early ?? trial(resolve('.'))) {
      if (theirs.has(name)) runs.set(name, [...(runs.get(name) ?? []), [theirs.get(name)!, own]]);
    }
  }
  return [...runs].map(([name, pairs]) => ({ name, runs: pairs }));
}

function report(benchmark: string, other: string): void {
  const figures = trialsOf(benchmark)
    .flatMap((trial) => compare(trial, other))
    .map((figure) => ({ ...figure, ratios: figure.runs.map(([theirs, own]) => own / theirs) }));
  printTable(
    `${benchmark} (medians of ${rounds} pairs of runs)`,
    figures.map(({ name, runs, ratios }) => ({
      Figure: name,
      Other: duration(median(runs.map(([theirs]) => theirs))),
      This: duration(median(runs.map(([, own]) => own))),
      Ratio: median(ratios).toFixed(2),
      'Slower in': ratios.filter((ratio) => ratio > 1).length,
    })),
  );
  const mean = geometricMean(figures.map(({ ratios }) => median(ratios)));
  console.log(`\nGeometric mean of the ratios: ${mean.toFixed(2)}`);
}

if (typeof against === 'string') {
  for (const benchmark of String(only).split(',')) report(benchmark, resolve(against));
} else console.log('Give --against FOLDER to compare with another build.');
