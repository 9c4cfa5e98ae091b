import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readCode, writeCode } from '@/lib/classroom/result-code.ts';
import { fileSources, readFiles } from '@/lib/classroom/sources.ts';
import { marked, recipeFrom, workOf } from '../support/class.ts';

const recipe = recipeFrom('game=nim&count=6&games=1&seed=k7x2');
const NAMES = ['Pupil A', 'Pupil B', 'Zoë'];
const codes = workOf(recipe, NAMES).map(({ code }) => code);
const [first = '', second = '', third = ''] = codes;
const expected = marked(codes.join('\n')).pupils;

const wrapped = (text: string, width: number, joint: string): string =>
  text.match(new RegExp(`.{1,${width}}`, 'g'))!.join(joint);
const each = (change: (code: string) => string): string => codes.map(change).join('\n');
const base64 = (bytes: string | Uint8Array): string =>
  wrapped(Buffer.from(bytes).toString('base64'), 76, '\r\n');

test('a code is short, and in groups of five', () => {
  expect(expected.map(({ name }) => name)).toEqual(NAMES);
  expect(first).toMatch(/^LM2(-[\dA-HJKMNP-TV-Z]{5}){10,29}$/);
});

test('a code gives its own recipe, whichever code was read before it', () => {
  const changes = ['', '&seed=k7x', '&seed=k7x22', '&games=2', '&rule=normal', '&version=B'];
  const tasks = changes.map((change) => {
    const query = new URLSearchParams(`game=nim&rule=misere&count=6&games=1&seed=k7x2${change}`);
    return recipeFrom(String(new URLSearchParams(Object.fromEntries(query))));
  });
  const work = { name: 'Pupil A', answers: [[0n], [], [5n, 2n]] };
  const works = [
    ...tasks.map((task) => ({ ...work, task, stamp: { identity: 1, time: 2 } })),
    ...tasks.filter(({ version }) => version === 'A').map((task) => ({ ...work, task })),
  ];
  expect(new Set(works.map(writeCode)).size).toBe(11);
  for (const before of works) {
    for (const value of works) {
      readCode(writeCode(before));
      expect(readCode(writeCode(value))).toEqual({ ok: true, value });
    }
  }
});

describe('codes are found', () => {
  test.each<[string, string]>([
    [
      'in emails',
      each(
        (code) =>
          `From: a pupil\nSubject: Film 10\n\nHi, my code is ${code}. Thanks!\n-- \nSent from my phone`,
      ),
    ],
    ['glued to words', each((code) => `mycode${code}thanks`)],
    ['end to end', codes.join('')],
    ['wrapped', each((code) => wrapped(code, 31, '\r\n'))],
    ['wrapped inside the prefix', each((code) => wrapped(code, 2, '\n'))],
    ['quoted twice', each((code) => `> > ${wrapped(code, 40, '\n> > ')}`)],
    ['in a spreadsheet column', each((code) => `01/09/2026\t"${wrapped(code, 60, '\n')}"\t7B`)],
    ['in CSV', `Name,Code\n${each((code) => `"Surname, First",${code},late`)}`],
    ['in angle brackets', each((code) => `<${code}>`)],
    ['in small letters', each((code) => code.toLowerCase())],
    ['with spaces for dashes', each((code) => code.replaceAll('-', ' '))],
    ['with no dashes', each((code) => code.replaceAll('-', ''))],
    ['with en dashes and hidden marks', each((code) => code.replaceAll('-', '\u00a0\u2013\u200b'))],
    ['with O for 0 and l for 1', each((code) => code.replaceAll('0', 'O').replaceAll('1', 'l'))],
    [
      'in full-width letters',
      each((code) => code.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))),
    ],
    ['in HTML', each((code) => `<p class="x">${wrapped(code, 35, '<br>&gt;&nbsp;<wbr/>')}</p>`)],
    [
      'in quoted-printable mail',
      each((code) => wrapped(code, 30, '=\r\n').replaceAll('-', '=E2=80=91')),
    ],
    [
      'in base-64 mail',
      `Content-Transfer-Encoding: base64\r\n\r\n${base64(codes.join('\n'))}\r\n--end--`,
    ],
    ['in JSON', JSON.stringify(codes.map((code) => wrapped(code, 50, '\n')))],
  ])('%s', (_, text) => {
    expect(marked(text)).toMatchObject({ pupils: expected, unmarked: [], repeats: 0 });
  });

  test('and counted once when they are repeated', () => {
    expect(marked([...codes, first.toLowerCase(), first, third].join('\n'))).toMatchObject({
      pupils: expected,
      repeats: 3,
    });
  });
});

describe('files are read', () => {
  const text = each((code) => `Zoë’s class\r\n${code.replaceAll('-', '–')}`);
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const xlsx = zipSync({
    '[Content_Types].xml': strToU8('<Types/>'),
    'xl/sharedStrings.xml': strToU8(
      each((code) => `<si><t xml:space="preserve">${wrapped(code, 50, '_x000D_')}</t></si>`),
    ),
  });
  test.each<[string, Uint8Array]>([
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', utf16],
    ['big-endian UTF-16 with no mark', Buffer.from(utf16.subarray(2)).swap16()],
    ['Windows-1252', Buffer.from(text.replaceAll('–', '\x96').replaceAll('’', '\x92'), 'latin1')],
    [
      'RTF',
      Buffer.from(
        `{\\rtf1 ${each((code) => wrapped(code, 40, '\\par\n').replaceAll('-', "\\'96"))}}`,
      ),
    ],
    ['Excel', xlsx],
    [
      'Word',
      zipSync({
        'word/document.xml': strToU8(each((code) => wrapped(code, 20, '</w:t></w:r><w:r><w:t>'))),
      }),
    ],
    [
      'OpenDocument',
      zipSync({
        'content.xml': strToU8(
          each((code) => wrapped(code, 20, '<text:line-break/><text:soft-page-break/><text:s/>')),
        ),
      }),
    ],
    [
      'a zip of folders',
      zipSync({
        'a/': {},
        'a/1.txt': strToU8(first),
        b: { '2.txt': strToU8(second + third) },
        '__MACOSX/x': strToU8(''),
      }),
    ],
    [
      'an email with an attachment',
      Buffer.from(`Content-Transfer-Encoding: base64\nContent-ID: <1>\n\n${base64(xlsx)}\n--end`),
    ],
  ])('%s', (_, bytes) => {
    expect(marked(fileSources('work', bytes))).toMatchObject({ pupils: expected, unmarked: [] });
  });

  test('and one that has no code, is broken or is too large is named', async () => {
    const files = [
      new File([first], 'good.txt'),
      new File(['I forgot'], 'note.txt'),
      new File([Buffer.from('\x89PNG\r\n LM1-0', 'latin1')], 'photo.png'),
      new File([xlsx.slice(0, 60)], 'cut.xlsx'),
      new File([new Uint8Array(20_000_001)], 'film.mov'),
    ];
    const { pupils, unmarked } = marked(await readFiles(files));
    expect(pupils).toHaveLength(1);
    expect(unmarked.map(({ where, reason }) => `${where}: ${reason}`)).toEqual([
      expect.stringMatching(/^note.txt: It holds no result code/),
      expect.stringMatching(/^photo.png: It holds no result code/),
      expect.stringMatching(/^cut.xlsx: It is a damaged/),
      expect.stringMatching(/^film.mov: It is over the limit of 20 MB/),
    ]);
  });
});

describe('no damaged code is seen', () => {
  const line = 'q8Zr+LM10kPw3vXaT7bYc2NdE9fGh4JiK5mLo6pQs/lm2O1tUv8WxZ0aBcD3eFg7HiJ9kLmN2oPq';
  const noise = Buffer.from('\xfe\x81\x07LM1-\xf8\xf9a\x90\x91', 'latin1');
  test.each([
    ['an attachment', `Content-Transfer-Encoding: base64\n\n${line}\n${line}\n`],
    ['base 64 that is quoted with no header', `> ${line}\n> ${line}\n`],
    ['a picture in HTML', `<img src="data:image/png;base64,${line.repeat(20)}">`],
    ['the bytes of an attachment', `Content-Transfer-Encoding: base64\n\n${base64(noise)}\n`],
  ])('in %s', (_, text) => {
    expect(marked(`${text}\n${codes.join('\n')}`)).toMatchObject({
      pupils: expected,
      unmarked: [],
    });
  });
});

describe('a damaged code', () => {
  const changed = (code: string, at: number): string =>
    code.slice(0, at) + (code[at] === '7' ? '8' : '7') + code.slice(at + 1);

  test('is never read, whichever symbol is wrong or swapped with the next', () => {
    for (const { index } of second.matchAll(/(?<=.{4})\w/g)) {
      expect(readCode(changed(second, index)).ok).toBe(false);
      const swapped = second.slice(0, index) + second.slice(index).replace(/^(\w)(\w)/, '$2$1');
      expect(readCode(swapped).ok).toBe(swapped === second);
    }
  });

  test.each([
    ['has a wrong symbol', changed(second, 60), /missing or was changed/],
    ['is cut short', second.slice(0, 70), /missing or was changed/],
    ['lacks a group', second.slice(0, 51) + second.slice(57), /missing or was changed/],
    ['has lost its prefix', second.slice(4), /beginning, LM1 or LM2, is missing/],
  ])('that %s is named, and the rest are marked', (_, code, reason) => {
    const { pupils, unmarked } = marked([first, code, third].join('\n'));
    expect(pupils).toEqual([expected[0], expected[2]]);
    expect(unmarked).toMatchObject([
      { kind: 'damaged', where: 'Line 2', name: 'Pupil B', reason: expect.stringMatching(reason) },
    ]);
  });

  test('is named even if little of it is left', () => {
    expect(marked(`${first}\nLM1-0\n\n${third}`).unmarked).toMatchObject([
      { kind: 'damaged', where: 'Line 2' },
    ]);
  });

  test('with a good checksum but an impossible move is named', () => {
    const answers = [[0n], [999n], [], [], [], [], []];
    expect(marked(writeCode({ name: 'Pupil C', task: recipe, answers })).unmarked).toMatchObject([
      { name: 'Pupil C', reason: 'Its answers do not fit the questions.' },
    ]);
  });
});

test('a code from a later release is named as one', () => {
  expect(marked(first.replace('LM2', 'LM3')).unmarked).toMatchObject([
    { reason: expect.stringMatching(/later release/) },
  ]);
});

test('each code goes to its own task', () => {
  const other = { ...recipe, seed: 'older' };
  const text = [workOf(other, ['Pupil D'])[0]!.code, ...codes].join('\n');
  expect(marked(text, recipe)).toMatchObject({ pupils: expected, unmarked: [] });
  expect(marked(text, other).pupils.map(({ name }) => name)).toEqual(['Pupil D']);
});
