// Builds the library, the commands and the server into `dist/`, from nothing, so that no old file is packed.
// Node takes longer to find and open a module than to run it, so they are bundled into a few files.
import { chmodSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { ENGLISH } from '../lib/language/languages.ts';
import manifest from '../package.json' with { type: 'json' };
import { inlined } from './language/inline.ts';
import { IMPORTS_MESSAGES } from './language/messages.ts';
import { npm } from './npm.mjs';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** As in the site, so that no program waits for the ICU compiler. */
const compiledMessages: Plugin = {
  name: 'compiled-messages',
  resolveId: (name) =>
    name === 'icu-minify/compile' ? resolve('scripts/language/compiled-already.ts') : undefined,
  transform: (source, path) =>
    IMPORTS_MESSAGES.test(source) ? inlined({ source, path }, ENGLISH, new Map()) : undefined,
};

/** A package that is not installed with ours is copied in, and its licence must go with it. */
const licences: Plugin = {
  name: 'licences',
  generateBundle(_, bundle) {
    const paths = Object.values(bundle).flatMap((file) =>
      'moduleIds' in file ? file.moduleIds : [],
    );
    const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
    const texts = [...folders].map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      if (!file) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
      return `${basename(folder)}\n\n${readFileSync(join(folder, file), 'utf8')}`;
    });
    this.emitFile({ type: 'asset', fileName: 'lib/licences.txt', source: texts.join('\n\n') });
  },
};

const isDependency = (name: string): boolean =>
  Object.keys(manifest.dependencies).some((own) => `${name}/`.startsWith(`${own}/`));

const inFolders =
  (...folders: string[]) =>
  (path: string): boolean =>
    folders.some((folder) => resolve(path).startsWith(resolve(folder) + sep));

rmSync('dist', { recursive: true, force: true });
await build({
  input: {
    'lib/index': 'lib/index.ts',
    'cli/main': 'cli/main.ts',
    // The server finds its worker beside itself.
    'server/index': 'server/index.ts',
    'server/worker': 'server/worker.ts',
  },
  platform: 'node',
  external: isDependency,
  plugins: [compiledMessages, licences],
  output: {
    dir: 'dist',
    chunkFileNames: 'lib/[name].js',
    comments: false,
    codeSplitting: {
      groups: [
        // The library and the commands share one engine, so a game defined in either is known to both.
        { name: 'engine', test: inFolders('lib/engine', 'lib/language') },
        { name: 'commands', test: inFolders('cli/shared') },
      ],
    },
  },
});
chmodSync('dist/cli/main.js', 0o755);
// This writes the library's types. `npm test` checks them.
if (!npm('exec', '--', 'tsc', '--project', 'tsconfig.build.json', '--noCheck')) process.exit(1);
