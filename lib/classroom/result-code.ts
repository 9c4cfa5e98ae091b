import { badInput, ok, type Result } from '../engine/core/result.ts';
import { fold } from '../engine/core/typed-text.ts';
import { BitReader, BitWriter } from './bits.ts';
import { FAULTS } from './marking-words.ts';
import { LEVELS, readRecipe, SHEET_KINDS, VERSIONS, type Recipe } from './recipe.ts';

/** An answer or a game's moves as numbers, with none for a blank; or what the pupil wrote. */
export type Answer = readonly bigint[] | string;

/** Who made a code, and when. */
export interface Stamp {
  /** A number below `IDENTITIES`, which tells apart pupils who have one name. */
  readonly identity: number;
  /** Seconds since 1970, by the pupil's clock. */
  readonly time: number;
}

/** What a pupil hands in. It has no score: the teacher's browser marks it. */
export interface Work {
  readonly name: string;
  /** The recipe, or the id of a task that is too long to travel with its answers. */
  readonly task: Recipe | string;
  readonly answers: readonly Answer[];
  /** `LM1` has none. */
  readonly stamp?: Stamp;
}

export type CodeVersion = 1 | 2;

const IDENTITY_BITS = 30;
const TIME_BITS = 32;
export const IDENTITIES = 2 ** IDENTITY_BITS;
export const LONGEST_NAME = 60;

/** Crockford's base 32, which has no letters that are mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BITS = new Map([...ALPHABET].map((symbol, i) => [symbol, i.toString(2).padStart(5, '0')]));
const GROUP = 5;
const LENGTH_SYMBOLS: Readonly<Record<CodeVersion, number>> = { 1: 2, 2: 3 };
const CHECK_SYMBOLS = 6;

/** What is left of a name once it is safe to show in a table, a file's name or a terminal. */
export function tidyName(text: string): string {
  const plain = text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\ufeff\s]+/gu, ' ').trim();
  const name = plain.normalize();
  return name.length <= LONGEST_NAME ? name : [...name].slice(0, LONGEST_NAME).join('').trim();
}

/** Equal for names that differ only in case, spacing or the shape of an apostrophe. */
export function nameKey(name: string): string {
  return fold(tidyName(name).toUpperCase()).replaceAll('i\u0307', 'i').normalize();
}

/** CRC-30/CDMA's polynomial. It catches every slip that lies within six symbols. */
function checksum(bits: string): string {
  let register = 0x3fffffff;
  for (let i = 0; i < bits.length; i++) {
    const carry = (register >>> 29) ^ (bits.charCodeAt(i) & 1);
    register = ((register << 1) & 0x3fffffff) ^ (-carry & 0x2030b9c7);
  }
  return register.toString(2).padStart(5 * CHECK_SYMBOLS, '0');
}

/** Capital letters and digits, as the symbols that they stand for. No code has a `U`. */
function folded(symbols: string): string {
  return symbols.replaceAll('O', '0').replace(/[IL]/g, '1').replaceAll('U', 'V');
}

function bitsOf(symbols: string): string {
  let bits = '';
  for (const symbol of folded(symbols)) bits += BITS.get(symbol) ?? '';
  return bits;
}

/** A code as it is written, from the symbols that follow its prefix. */
export function spell(version: CodeVersion, symbols: string): string {
  return `LM${version}${folded(symbols).replace(/.{5}/g, '-$&')}`;
}

function writeRecipe(version: CodeVersion, writer: BitWriter, recipe: Recipe): void {
  writer.text(recipe.sum.join('+'));
  writer.text(recipe.seed);
  writer.fixed(Number(recipe.rule === 'misere'), 1);
  writer.fixed(LEVELS.indexOf(recipe.level), 2);
  for (const kind of SHEET_KINDS) writer.fixed(Number(recipe.kinds.includes(kind)), 1);
  writer.whole(recipe.count);
  writer.whole(recipe.games);
  if (version === 2) writer.whole(VERSIONS.indexOf(recipe.version));
  else if (recipe.version !== 'A') throw new RangeError('Work on version B needs a stamp.');
}

/** Work with no stamp is written as `LM1`, which holds only a recipe and numbers. */
export function writeCode({ name, task, answers, stamp }: Work): string {
  const version = stamp ? 2 : 1;
  const writer = new BitWriter();
  /** In `LM2`, a bit says whether text stands in place of the recipe or the numbers. */
  function textOr<T extends object>(value: T | string, write: (value: T) => void): void {
    if (stamp) writer.fixed(Number(typeof value === 'string'), 1);
    if (typeof value !== 'string') write(value);
    else if (stamp) writer.text(value);
    else throw new RangeError('Work that holds text needs a stamp.');
  }
  writer.text(tidyName(name));
  if (stamp) {
    writer.fixed(stamp.identity, IDENTITY_BITS);
    writer.fixed(Math.min(Math.max(stamp.time, 0), 2 ** TIME_BITS - 1), TIME_BITS);
  }
  textOr(task, (recipe) => writeRecipe(version, writer, recipe));
  writer.whole(answers.length);
  for (const answer of answers) {
    textOr(answer, (numbers) => {
      writer.whole(numbers.length);
      for (const value of numbers) writer.whole(value);
    });
  }
  const head = LENGTH_SYMBOLS[version];
  const groups = Math.ceil((writer.bits.length / 5 + head + CHECK_SYMBOLS) / GROUP);
  if (groups >= 32 ** head) throw new RangeError('This work is too long for a result code.');
  const length = groups.toString(2).padStart(5 * head, '0');
  const body = (length + writer.bits).padEnd(5 * (groups * GROUP - CHECK_SYMBOLS), '0');
  const symbols = (body + checksum(body)).replace(/.{5}/g, (five) =>
    ALPHABET.charAt(parseInt(five, 2)),
  );
  return spell(version, symbols);
}

/** How many symbols a code has after its prefix, going by the first few of them. */
export function claimedLength(version: CodeVersion, symbols: string): number {
  return GROUP * parseInt(bitsOf(symbols.slice(0, LENGTH_SYMBOLS[version])) || '0', 2);
}

function readerOf(version: CodeVersion, bits: string): BitReader {
  return new BitReader(bits.slice(5 * LENGTH_SYMBOLS[version]));
}

/** The name at the front of a damaged code, if it still reads as one. */
export function likelyName(version: CodeVersion, symbols: string): string | undefined {
  const reader = readerOf(version, bitsOf(symbols));
  const name = reader.text();
  return !reader.overrun && name === tidyName(name) && /^[^\ufffd]+$/.test(name) ? name : undefined;
}

function readRecipeBits(version: CodeVersion, reader: BitReader): Result<Recipe> {
  const parameters = new Map([
    ['game', reader.text()],
    ['seed', reader.text()],
    ['rule', reader.fixed(1) ? 'misere' : 'normal'],
    ['level', String(reader.fixed(2) + 1)],
    ['kinds', SHEET_KINDS.filter(() => reader.fixed(1)).join() || 'none'],
    ['count', String(reader.whole())],
    ['games', String(reader.whole())],
    ['version', VERSIONS[version === 2 ? Number(reader.whole()) : 0] ?? '?'],
  ]);
  return readRecipe({ get: (name) => parameters.get(name) ?? null });
}

/** A class's codes nearly all hold one recipe, so the last is known again by its bits. */
const lastRecipe: { [version in CodeVersion]?: { value: Result<Recipe>; bits: string } } = {};

function recipeIn(version: CodeVersion, reader: BitReader): Result<Recipe> {
  const last = lastRecipe[version];
  if (last && reader.skip(last.bits)) return last.value;
  const recipe = reader.taking(() => readRecipeBits(version, reader));
  if (recipe.value.ok && !reader.overrun) lastRecipe[version] = recipe;
  return recipe.value;
}

function isText(version: CodeVersion, reader: BitReader): boolean {
  return version === 2 && reader.fixed(1) === 1;
}

/** Reads the capital letters and digits that follow the prefix, with nothing between them. */
export function readSymbols(version: CodeVersion, symbols: string): Result<Work> {
  const bits = symbols.length === claimedLength(version, symbols) ? bitsOf(symbols) : '';
  const body = bits.slice(0, -5 * CHECK_SYMBOLS);
  if (checksum(body) !== bits.slice(body.length)) return badInput(FAULTS.changed);
  const reader = readerOf(version, body);
  const name = tidyName(reader.text());
  const stamp =
    version === 2
      ? { identity: reader.fixed(IDENTITY_BITS), time: reader.fixed(TIME_BITS) }
      : undefined;
  const task = isText(version, reader) ? ok(reader.text()) : recipeIn(version, reader);
  const answers = reader.list(() =>
    isText(version, reader) ? reader.text() : reader.list(() => reader.whole()),
  );
  if (reader.overrun) return badInput(FAULTS.endsEarly);
  if (!task.ok) return badInput(FAULTS.badTask(task.error.message));
  return ok({ name, task: task.value, answers, stamp });
}

/** Reads a code exactly as `writeCode` wrote it. `findCodes` reads them as people send them. */
export function readCode(code: string): Result<Work> {
  if (!/^LM[12](-[\dA-Z]{5})+$/.test(code)) return badInput(FAULTS.notACode);
  return readSymbols(code.startsWith('LM1') ? 1 : 2, code.slice(3).replaceAll('-', ''));
}
