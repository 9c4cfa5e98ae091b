/** Writes whole numbers in as few bits as small ones allow. */
export class BitWriter {
  bits = '';

  fixed(value: number, width: number): void {
    this.bits += value.toString(2).padStart(width, '0');
  }

  /** Exponential Golomb: n + 1 in binary, after a zero for each digit but its first. */
  whole(value: number | bigint): void {
    const digits = (BigInt(value) + 1n).toString(2);
    this.bits += '0'.repeat(digits.length - 1) + digits;
  }

  text(value: string): void {
    const bytes = new TextEncoder().encode(value);
    this.whole(bytes.length);
    for (const byte of bytes) this.fixed(byte, 8);
  }
}

/** Nearly every number in a code is one of these, and making a bigint is slow. */
const SMALL = Array.from({ length: 64 }, (_, i) => BigInt(i));

const UTF_8 = new TextDecoder();

/** Reads what `BitWriter` wrote. Past the end it gives zeros, and `overrun` says so. */
export class BitReader {
  overrun = false;
  private readonly bits: string;
  private at = 0;

  constructor(bits: string) {
    this.bits = bits;
  }

  /** Exact for a width of up to 53. */
  fixed(width: number): number {
    this.overrun ||= this.at + width > this.bits.length;
    let value = 0;
    for (let left = this.overrun ? 0 : width; left > 0; left--) {
      value = 2 * value + (this.bits.charCodeAt(this.at++) & 1);
    }
    return value;
  }

  whole(): bigint {
    const { bits, at } = this;
    let first = at;
    while (bits[first] === '0') first++;
    const value = this.fixed(2 * (first - at) + 1);
    if (this.overrun) return 0n;
    return SMALL[value - 1] ?? BigInt(`0b${bits.slice(first, this.at)}`) - 1n;
  }

  /** What `read` gives, with the bits that it took. */
  taking<T>(read: () => T): { value: T; bits: string } {
    const from = this.at;
    return { value: read(), bits: this.bits.slice(from, this.at) };
  }

  /** Moves past these bits, if they come next. */
  skip(bits: string): boolean {
    const next = !this.overrun && this.bits.slice(this.at, this.at + bits.length) === bits;
    if (next) this.at += bits.length;
    return next;
  }

  /** A count and then that many items, each of a bit or more. */
  list<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let left = Number(this.whole()); left > 0 && !this.overrun; left--) items.push(item());
    return items;
  }

  text(): string {
    return UTF_8.decode(new Uint8Array(this.list(() => this.fixed(8))));
  }
}
