import { isAscii, plainDigits } from '../../language/digits.ts';
import { NUMBERS } from './failures/numbers.ts';
import { LIMITS } from './limits.ts';
import { ok, type Result } from './result.ts';

function plainSigns(text: string): string {
  if (isAscii(text)) return text;
  return text
    .replace(/[\uFF01-\uFF5E]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/、/g, ',');
}

/**
 * Folds what keyboards and word processors make of plain text back into it. Unicode's own folding
 * (NFKC) is no use: it would read 3² as 32.
 */
export function fold(text: string): string {
  return plainSigns(text).replaceAll('`', "'").replace(/\s+/g, ' ').trim().toLowerCase();
}

/** Folded text with plain digits. A seed or a name, whose every character counts, is only folded. */
export function tidy(text: string): string {
  return fold(plainDigits(text));
}

function unbalanced(text: string): boolean {
  const closers: string[] = [];
  for (const letter of text) {
    const kind = '([{'.indexOf(letter);
    if (kind >= 0) closers.push(')]}'.charAt(kind));
    else if (')]}'.includes(letter) && closers.pop() !== letter) return true;
  }
  return closers.length > 0;
}

const isPlainNumber = (word: string): boolean =>
  word.length <= LIMITS.digits && /^(?:0|[1-9]\d*)$/.test(word);

/** Reads a tidied list of whole numbers. `example` goes into its errors. */
export function readNumbers(text: string, example: string): Result<bigint[]> {
  const words = text.split(',');
  if (words.every(isPlainNumber)) return ok(words.map(BigInt));
  if (unbalanced(text)) return NUMBERS.bracket({ example });
  const [joiner] = /\b(?:and|or)\b/.exec(text) ?? [];
  if (joiner) return NUMBERS.joiner({ text: joiner, example });
  if (/\d ?(?:\.\.|…|to\b)/.test(text)) return NUMBERS.range({ example });
  const fraction = /(?<!\d)\d*[./⁄] ?\d+|[¼-¾⅐-⅞]/.exec(text);
  if (fraction) return NUMBERS.fraction({ text: fraction[0], example });
  // A dash parts two numbers, unless it follows no number or leans on the second alone.
  const negative = /(?:^|[^\d ]) ?(- ?\d+)|\d (-\d+)/.exec(text);
  if (negative) return NUMBERS.negative({ text: negative[1] ?? negative[2] ?? '', example });
  const numbers: bigint[] = [];
  for (const word of text.replace(/\.$/, '').split(/[ ,;()[\]{}"']|(?<=\d ?)-(?= ?\d)/)) {
    if (word === '') continue;
    if (!/^\d+$/.test(word)) return NUMBERS.notDigits({ text: word, example });
    if (/^0\d/.test(word)) return NUMBERS.leadingZero({ text: word, example });
    if (word.length > LIMITS.digits) return NUMBERS.digits({ count: word.length });
    numbers.push(BigInt(word));
  }
  return ok(numbers);
}

/** Reads the numbers of one term of a position, of which there must be some. */
export function readSizes(
  text: string,
  game: { readonly name: string },
  example: string,
): Result<bigint[]> {
  const sizes = readNumbers(text, example);
  if (!sizes.ok || sizes.value.length > 0) return sizes;
  return NUMBERS.noSize({ name: game.name, example });
}
