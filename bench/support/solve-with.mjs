// Imports one build of the library, solves some positions, and prints the milliseconds that both took.
// It is plain JavaScript, since a TypeScript loader would slow the import.
import { pathToFileURL } from 'node:url';

const [folder, rules, ...positions] = process.argv.slice(2);
const start = performance.now();
const library = await import(pathToFileURL(`${folder}/dist/lib/index.js`).href);
for (const text of positions) {
  for (const rule of rules.split(',')) {
    const position = library.parsePosition(text);
    const solved = position.ok && library.solve(position.value, rule, { timeLimit: Infinity });
    if (!solved?.ok) throw new Error(`${folder} did not solve ${text}.`);
  }
}
console.log(performance.now() - start);
