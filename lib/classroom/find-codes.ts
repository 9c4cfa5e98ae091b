import type { Budget } from '../engine/core/budget.ts';
import { badInput, type Result } from '../engine/core/result.ts';
import { plainDigits } from '../language/digits.ts';
import { FAULTS } from './marking-words.ts';
import { claimedLength, likelyName, readSymbols, spell, type Work } from './result-code.ts';

/** A result code, or something that was meant to be one. */
export interface Finding {
  /** The line of the text on which it starts, from 1. */
  readonly line: number;
  /** Its first few groups, by which a person can find it again. */
  readonly start: string;
  /** The code on one line, without what stood round it. A damaged one is left as it was typed. */
  readonly code: string;
  readonly work: Result<Work>;
  /** For a damaged code, the name in it, if that part can still be read. */
  readonly likelyName?: string;
}

/** What mail, HTML, RTF and JSON put between the pieces of a code, though it has letters in it. */
const MARKUP = new RegExp(
  [
    /<(?!lm\d)\/?[a-z][a-z\d]*(?::[a-z][\w.-]*)?(?:\s[^<>]{0,1000})?\/?>/,
    /&(?:[a-z]{2,6}|#x?[\da-f]{1,6});/,
    /[=%][\da-f]{2}/,
    /\\(?:par\b|line\b|'[\da-f]{2}|u[\da-f]{4}|[nrt])/,
    /_x000[ad]_/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** How a code opens, as "film 10" and "LM1 5AB" do not. */
const OPENING = /^[^A-Z\d]?LM[1-9IL](?:[-\u2010-\u2015]|[^A-Z\d]*[01O])/;

/** A line on which a damaged code may go on. */
const MORE_CODE = /[A-Z\d]{5}-|-[A-Z\d]{5}|\d[A-Z]+\d|[A-Z]\d+[A-Z]/;

/** Groups of five with no prefix: the rest of a code whose start was lost. */
const HEADLESS = /(?<![A-Z\d])(?:[A-Z\d]{5}-){3,}[A-Z\d]{5}(?![A-Z\d])/g;

/** Enough for the longest name. */
const NAME_SYMBOLS = 400;
const SHOWN_SYMBOLS = 15;
const OPENING_LENGTH = 12;
const LONGEST_DAMAGED = 2_000;
const STEPS_A_SYMBOL = 30;

function withoutMarkup(text: string): string {
  return plainDigits(text)
    .replace(/\r\n?/g, '\n')
    .normalize('NFKC')
    .replace(MARKUP, (markup) => markup.replace(/[^\n]+/g, ' '));
}

/** Only letters of ASCII change, so that every character keeps its place. */
function inCapitals(text: string): string {
  return text.replace(/[a-z][ -~\n]*/g, (run) => run.toUpperCase());
}

/** Whether a prefix is there by chance, among the bytes of a binary file or in base 64. */
function isNoise(text: string, place: number): boolean {
  const after = text.slice(place, place + 30);
  if (after.includes('\ufffd\ufffd')) return true;
  const runs = text.slice(Math.max(0, place - 80), place + 80).match(/[A-Za-z\d+/]{30,}/g) ?? [];
  return /^[A-Za-z\d+/\s]{6}/.test(after) && runs.some((run) => /[a-km-z][A-Z]/.test(run));
}

/** A damaged code's length cannot be trusted, so it ends where the text stops looking like one. */
function damagedAt(text: string, place: number, next: number): string {
  const rest = text.slice(place, Math.min(next, place + LONGEST_DAMAGED));
  const lines = rest.slice(OPENING_LENGTH).split('\n');
  const end = lines.findIndex((line, i) => i > 0 && !MORE_CODE.test(line));
  const kept = rest.slice(0, OPENING_LENGTH) + lines.slice(0, end < 0 ? undefined : end).join(' ');
  return kept.replace(/\s+/g, ' ').trim();
}

/** Gives the line of each place in the text. */
function lineFinder(text: string): (place: number) => number {
  const ends = [...text.matchAll(/\n/g)].map(({ index }) => index);
  return (place) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < place) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** The text's letters and digits alone, and where each of them stood. */
function symbolsOf(text: string): { symbols: string; places: Uint32Array } {
  const symbols = text.replace(/[^A-Z\d]+/g, '');
  const places = new Uint32Array(symbols.length);
  for (let from = 0, to = 0; to < symbols.length; from++) {
    if (text.charCodeAt(from) === symbols.charCodeAt(to)) places[to++] = from;
  }
  return { symbols, places };
}

function startOf(code: string): string {
  const symbols = code.replace(/[^A-Z\d]+/g, '');
  const prefix = symbols.startsWith('LM') ? [symbols.slice(0, 3)] : [];
  const rest = symbols.slice(3 * prefix.length).slice(0, SHOWN_SYMBOLS);
  return [...prefix, ...(rest.match(/.{1,5}/g) ?? [])].join('-');
}

/**
 * Every result code in some text, however it was wrapped, quoted or retyped. A code says how long
 * it is, so whatever stands between its letters and digits can be ignored.
 */
export function findCodes(raw: string, budget: Budget): Finding[] {
  const typed = withoutMarkup(raw);
  const text = inCapitals(typed);
  const lineAt = lineFinder(text);
  const { symbols, places } = symbolsOf(text);
  const found: (Omit<Finding, 'line' | 'code' | 'start'> & { place: number; code?: string })[] = [];
  const claimed = new Uint8Array(text.length);
  let claimedTo = 0;
  const prefixes = /LM([1-9IL])/g;
  for (let match = prefixes.exec(symbols); match; match = prefixes.exec(symbols)) {
    const place = places[match.index] as number;
    const from = prefixes.lastIndex;
    const number = Number(match[1]) || 1;
    const version = number === 1 ? 1 : 2;
    const head = symbols.slice(from, from + NAME_SYMBOLS);
    const body = symbols.slice(from, from + claimedLength(version, head));
    budget.spend(STEPS_A_SYMBOL * body.length);
    const work = number === version ? readSymbols(version, body) : badInput(FAULTS.laterRelease);
    const opening = text.slice(Math.max(0, place - 1), place + OPENING_LENGTH);
    if (!work.ok && (!OPENING.test(opening) || isNoise(typed, place))) continue;
    found.push({
      place,
      code: work.ok ? spell(version, body) : undefined,
      work,
      likelyName: work.ok || number !== version ? undefined : likelyName(version, head),
    });
    // Whatever length the code before claimed, it ends where this one starts.
    claimed.fill(0, place, claimedTo);
    claimedTo = places[from + Math.max(body.length, SHOWN_SYMBOLS)] ?? text.length;
    claimed.fill(1, place, claimedTo);
    if (work.ok) prefixes.lastIndex += body.length;
  }
  for (const { index, 0: groups } of text.matchAll(HEADLESS)) {
    if (claimed[index] || !/\d/.test(groups)) continue;
    const body = groups.replaceAll('-', '');
    found.push({
      place: index,
      code: groups,
      work: badInput(FAULTS.headless),
      likelyName: likelyName(2, body) ?? likelyName(1, body),
    });
  }
  return found
    .sort((a, b) => a.place - b.place)
    .map(({ place, code: whole, work, likelyName }, i) => {
      const code = whole ?? damagedAt(text, place, found[i + 1]?.place ?? text.length);
      return { line: lineAt(place), start: startOf(code), code, work, likelyName };
    });
}
