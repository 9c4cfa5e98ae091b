import { ENGLISH, LANGUAGE } from '../../language/languages.ts';
import { formatters, forwards, t } from '../../language/t.ts';

/** A number with its thousands marked: 10,189,716. */
export function grouped(n: number | bigint): string {
  // The commands are in English, and loading `Intl` would take longer than most of their answers.
  const digits = String(n);
  if (LANGUAGE === ENGLISH && /^\d+$/.test(digits)) return digits.replace(/\B(?=(\d{3})+$)/g, ',');
  return formatters.getNumberFormat().format(n);
}

const LISTS = { and: 'conjunction', or: 'disjunction', commas: 'unit' } as const;

/** "1, 2 or 3". */
export function listed(
  items: readonly (string | number | bigint)[],
  by: keyof typeof LISTS,
): string {
  const list = formatters.getListFormat(undefined, { type: LISTS[by] });
  return forwards(list.format(items.map(String)));
}

/** A small number that takes the same plural as a size, which may be too large to hold exactly. */
export function pluralOf(size: bigint): number {
  return Number(size < 1000n ? size : 1000n + (size % 1000n));
}

/** Someone's text, quoted in a message: short, and safe to print on a terminal. */
export function quoted(text: string): string {
  const letters = [...text.replace(/\p{C}/gu, '\uFFFD')];
  return t('“{text}”', {
    text: `${letters.slice(0, 40).join('')}${letters.length > 40 ? '…' : ''}`,
  });
}

const MOST_DIGITS = 15;

/** A size short enough for a sentence. Digits are not grouped, as commas part heaps. */
export function briefSize(size: bigint): string {
  const digits = String(size);
  if (digits.length <= MOST_DIGITS) return digits;
  const ends = `${digits.slice(0, 4)}…${digits.slice(-4)}`;
  return t('{ends} ({count} digits)', { ends, count: digits.length });
}
