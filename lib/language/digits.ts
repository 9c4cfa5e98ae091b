const ARABIC_ZERO = 0x660;
const PERSIAN_ZERO = 0x6f0;

/** Whether the text is all in ASCII, as most is, and so needs none of the slow Unicode patterns. */
export function isAscii(text: string): boolean {
  return !/[\x80-\uffff]/.test(text);
}

/** Typed text with Arabic and Persian digits and commas in their plain forms, and no direction marks. */
export function plainDigits(text: string): string {
  if (isAscii(text)) return text;
  return text
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - ARABIC_ZERO))
    .replace(/[۰-۹]/g, (digit) => String(digit.charCodeAt(0) - PERSIAN_ZERO))
    .replaceAll('،', ',')
    .replaceAll('؛', ';')
    .replaceAll('٫', '.')
    .replace(/[\u061c\u200e\u200f\u2066-\u2069]/g, '');
}
