import compile from 'icu-minify/compile';
import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format';
import { keepDirection } from './direction.ts';
import { LANGUAGE, LOCALE } from './languages.ts';

export type Value = string | number | bigint | Date;
type Tag<Marked> = (inside: (string | Marked)[]) => Marked;

/** Making a formatter costs far more than using one. */
function kept<Options, Made>(
  make: (options?: Options) => Made,
): (locale?: unknown, options?: Options) => Made {
  const made = new Map<string | undefined, Made>();
  return (_locale, options) => {
    const key = JSON.stringify(options);
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key) as Made;
  };
}

function numberFormat(how?: Intl.NumberFormatOptions): Intl.NumberFormat {
  const usual = new Intl.NumberFormat(LOCALE, how);
  const { marks } = LANGUAGE;
  if (!marks) return usual;
  const write = (n: number | bigint): string =>
    usual
      .formatToParts(n)
      .map((part) => marks[part.type] ?? part.value)
      .join('');
  return Object.defineProperty(usual, 'format', { value: write });
}

export const formatters = {
  getNumberFormat: kept(numberFormat),
  getPluralRules: kept((how?: Intl.PluralRulesOptions) => new Intl.PluralRules(LOCALE, how)),
  getListFormat: kept((how?: Intl.ListFormatOptions) => new Intl.ListFormat(LOCALE, how)),
  getDateTimeFormat: kept(
    (how?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(LOCALE, how),
  ),
};

const compiledMessages = new Map<string, CompiledMessage>();

/** The site's build has compiled each message already, and leaves the compiler out. */
function compiled(message: string): CompiledMessage {
  if (typeof message !== 'string' || !/[{<']/.test(message)) return message;
  if (!compiledMessages.has(message)) compiledMessages.set(message, compile(message));
  return compiledMessages.get(message) as CompiledMessage;
}

/** A number too large to hold exactly is passed as its digits. */
function exact<Given>(value: Given): Given | number | string {
  if (typeof value !== 'bigint') return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** Positions and sums keep their direction among right-to-left words. A message does this itself. */
export function forwards(text: string): string {
  return LANGUAGE.direction === 'rtl' ? keepDirection(text) : text;
}

/** A message as runs of text, and whatever its tags make. */
export function filledIn<Marked>(
  message: string,
  values: Readonly<Record<string, Value | Tag<Marked>>>,
): (string | Marked)[] {
  const given: Record<string, unknown> = {};
  for (const name in values) given[name] = exact(values[name]);
  const made = format(compiled(message), LOCALE, given as FormatValues<Marked>, { formatters });
  const pieces = Array.isArray(made) ? made : [made];
  return pieces.map((piece) => (typeof piece === 'string' ? forwards(piece) : piece));
}

/**
 * A whole message in ICU format, in the reader's language. It must be written out in the call,
 * where the site's build finds it and puts its translation in its place.
 *
 *     t('Take {count, plural, one {# match} other {# matches}} from row {row}.', { count, row })
 */
export function t(message: string, values: Readonly<Record<string, Value>> = {}): string {
  return filledIn<string>(message, values).join('');
}

/** For words with two meanings. The context tells a translator which: `tAs('a section', 'Play')`. */
export function tAs(
  _context: string,
  message: string,
  values?: Readonly<Record<string, Value>>,
): string {
  return filledIn<string>(message, values ?? {}).join('');
}

/** Marks text that looks like words but is the same in every language, such as a formula. */
export function verbatim<Text extends string>(text: Text): Text {
  return text;
}
