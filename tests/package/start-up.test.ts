// What the built package loads before it answers. `npm run bench -- versions` gives the times.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { grouped } from '@/lib/engine/core/words.ts';
import { runCli } from '../support/cli.ts';

const LIBRARY = pathToFileURL('dist/lib/index.js').href;
const NO_INTL = '--import=data:text/javascript,delete globalThis.Intl';

test.each([
  ['solve nim:3,5,7', '3 winning moves'],
  ['solve wythoff:13,17+lasker:7+kayles:12 --misere', 'in misère play'],
  ['solve subtract(2,5,7):100+subtract(1,2,3):9+octal(0.137):12+octal(0.77):5', 'Grundy number'],
  ['period 0.156', 'from heap 3,479'],
])('%s needs no Intl, which is slow to load', (command, said) => {
  const args = [NO_INTL, 'dist/cli/main.js', ...command.split(' ')];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr).toBe('');
  expect(stdout).toContain(said);
});

test('English marks thousands as Intl does', () => {
  const numbers = fc.oneof(fc.integer(), fc.bigInt(), fc.double({ min: 0.001 }));
  const agrees = (n: number | bigint) => grouped(n) === n.toLocaleString('en-GB');
  fc.assert(fc.property(numbers, agrees), { seed: 13, numRuns: 500 });
});

test('the library loads a few files, and no package', () => {
  const { stderr } = spawnSync(process.execPath, ['dist/lib/index.js'], {
    env: { ...process.env, NODE_DEBUG: 'esm' },
    encoding: 'utf8',
  });
  const loaded = new Set(stderr.match(/file:[^\s']+\.[cm]?js\b/g));
  expect(loaded).toContain(LIBRARY);
  expect(loaded.size).toBeLessThanOrEqual(3);
  expect([...loaded].filter((file) => !file.includes('/dist/lib/'))).toEqual([]);
});

test('each package that is bundled has its licence', () => {
  const licences = readFileSync('dist/lib/licences.txt', 'utf8');
  for (const file of [
    'commander/LICENSE',
    'icu-minify/LICENSE',
    'fastest-levenshtein/LICENSE.md',
  ]) {
    expect(licences).toContain(readFileSync(`node_modules/${file}`, 'utf8'));
  }
});

test('a game file that imports the library shares the command’s games', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'last-match-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'games.mjs');
  writeFileSync(
    file,
    `import { defineGame } from '${LIBRARY}';
    const taking = (id, k) => ({ id, *moves([n]) { if (n >= k) yield [[n - k]]; } });
    defineGame(taking('ones', 1));
    export default taking('twos', 2);`,
  );
  const { stdout, stderr } = await runCli(['solve', 'ones:3+twos:4', '--game', file, '--json']);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'N', grundy: '1' });
});
