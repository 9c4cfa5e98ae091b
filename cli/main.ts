#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { asTyped } from './shared/arguments.ts';
import { EXIT_STATUS, Refusal, report } from './shared/refusal.ts';
import { endQuietlyOnClosedPipe } from './shared/output.ts';
import { packageVersion } from './shared/package.ts';

/** In the order of the help. Only the command that runs is loaded, so that it starts quickly. */
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['serve', () => import('./serve.ts')],
  ['solve', () => import('./solve.ts')],
  ['sequence', () => import('./sequence.ts')],
  ['period', () => import('./period.ts')],
  ['quotient', () => import('./quotient.ts')],
]);

const VERSION_FLAGS = ['-v', '--version'];
const OWN_FLAGS = ['-h', '--help', ...VERSION_FLAGS];

const EPILOGUE = `
Examples:
  last-match                            serve the site on localhost:3000
  last-match solve nim:3,5,7 --misere   who wins if the last match loses?
  last-match sequence kayles --to 100   the Grundy numbers of rows 0 to 100
  last-match period 0.137               does the sequence repeat?
  last-match quotient 0.123             what settles its misère sums?
  last-match help solve                 the notation, and more examples

Exit status: 0 done, 2 bad input, 3 past a limit.`;

async function run(args: string[]): Promise<void> {
  const [first] = args;
  if (first === undefined || (first.startsWith('-') && !OWN_FLAGS.includes(first))) {
    return run(['serve', ...args]);
  }
  const program = new Command('last-match')
    .description('Play, solve and learn Nim and other taking-out games.')
    .version(packageVersion(), '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'print the help for a command')
    .addHelpText('after', EPILOGUE)
    .showHelpAfterError('Try last-match solve nim:3,5,7, or see last-match --help.')
    .exitOverride();
  const named = COMMANDS.get(first);
  const needed = named ? [named] : VERSION_FLAGS.includes(first) ? [] : COMMANDS.values();
  for (const load of needed) {
    const { command } = await load();
    const hint = `See last-match ${command.name()} --help.`;
    program.addCommand(command.copyInheritedSettings(program).showHelpAfterError(hint));
  }
  await program.parseAsync(args, { from: 'user' });
}

endQuietlyOnClosedPipe();
try {
  await run(process.argv.slice(2).map(asTyped));
} catch (error) {
  if (error instanceof Refusal) report(error.failure);
  else if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_STATUS['bad-input'];
  } else throw error;
}
