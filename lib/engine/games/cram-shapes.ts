// A region of Cram's board as one number: its rows of open squares, a bit each, and then its width.
// It is cropped, lies with its longer side across, and is the least of its mirror images.

/** A float holds 53 bits, and the width takes 5. */
export const MOST_SQUARES = 48;
export const WIDEST = 24;
/** A region stands this tall before it is turned. */
export const TALLEST = 24;

/** In a function, since a long loop at the top would have the whole bundle's set-up compiled. */
function reversals(): Int32Array {
  const table = new Int32Array(2 ** 12);
  for (let bits = 1; bits < table.length; bits++) {
    table[bits] = (table[bits >> 1]! >> 1) | ((bits & 1) << 11);
  }
  return table;
}

const REVERSED = reversals();

const turned = new Int32Array(TALLEST);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function leastImage(
  rows: Int32Array,
  top: number,
  bottom: number,
  left: number,
  width: number,
): number {
  const scale = 1 << width;
  let [plain, mirrored, flipped, rotated, place] = [0, 0, 0, 0, 1];
  for (let y = top; y <= bottom; y++) {
    const row = rows[y]! >> left;
    const back = ((REVERSED[row & 0xfff]! << 12) | REVERSED[row >> 12]!) >> (WIDEST - width);
    plain = plain * scale + row;
    mirrored = mirrored * scale + back;
    flipped += row * place;
    rotated += back * place;
    place *= scale;
  }
  return Math.min(plain, mirrored, flipped, rotated) * 32 + width;
}

/** The shape of the region that lies in these rows, of which the first and last are not empty. */
export function shapeOf(rows: Int32Array, top: number, bottom: number): number {
  let columns = 0;
  for (let y = top; y <= bottom; y++) columns |= rows[y]!;
  const left = 31 - Math.clz32(columns & -columns);
  const width = 32 - Math.clz32(columns) - left;
  const height = bottom - top + 1;
  if (width > height) return leastImage(rows, top, bottom, left, width);
  for (let x = 0; x < width; x++) {
    let column = 0;
    for (let y = top; y <= bottom; y++) column = (column << 1) | ((rows[y]! >> (left + x)) & 1);
    turned[x] = column;
  }
  const lying = leastImage(turned, 0, width - 1, 0, height);
  return width < height ? lying : Math.min(lying, leastImage(rows, top, bottom, left, width));
}

/** Writes a shape's rows from `rows[from]` on, with an empty one after, and gives their count. */
export function unpack(shape: number, rows: Int32Array, from: number): number {
  const width = shape & 31;
  let height = 0;
  for (let rest = (shape - width) / 32; rest > 0; rest = Math.floor(rest / (1 << width))) {
    rows[from + height++] = rest & ((1 << width) - 1);
  }
  rows[from + height] = 0;
  return height;
}

/**
 * Moves the region that holds the first square of row `top` out of `rows` and into `region`, and
 * gives its last row. Both have an empty row above and below.
 */
export function takeRegion(
  rows: Int32Array,
  top: number,
  last: number,
  region: Int32Array,
): number {
  for (let y = top - 1; y <= last + 1; y++) region[y] = 0;
  let bottom = top;
  for (let y = top, seeds = rows[top]! & -rows[top]!; y <= bottom + 1 && y <= last;) {
    const open = rows[y]!;
    let spread = (seeds | region[y - 1]! | region[y + 1]!) & open;
    seeds = 0;
    if (spread === 0) {
      y++;
      continue;
    }
    for (
      let wider = 0;
      wider !== spread;
      spread = (spread | (spread << 1) | (spread >> 1)) & open
    ) {
      wider = spread;
    }
    region[y]! |= spread;
    rows[y] = open ^ spread;
    if (y > bottom) bottom = y;
    // What was found may join squares of the row above.
    y += spread & rows[y - 1]! ? -1 : 1;
  }
  return bottom;
}
