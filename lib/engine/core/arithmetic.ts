/** Binary addition with no carrying. */
export function nimSum(values: Iterable<bigint>): bigint {
  let total = 0n;
  for (const value of values) total ^= value;
  return total;
}

/** The least whole number that is not among the values. */
export function mex(values: Iterable<bigint>): bigint {
  const present = new Set(values);
  let least = 0n;
  while (present.has(least)) least++;
  return least;
}

export function sum(values: Iterable<bigint>): bigint {
  let total = 0n;
  for (const value of values) total += value;
  return total;
}

export function min(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function max(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

export function ascending(a: bigint, b: bigint): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

const EXACT_ROOTS = 2n ** 48n;

/** ⌊√n⌋, by Newton's method from above. */
export function squareRoot(n: bigint): bigint {
  if (n < EXACT_ROOTS) return BigInt(Math.floor(Math.sqrt(Number(n))));
  let root = 1n << BigInt(2 * n.toString(16).length);
  for (;;) {
    const next = (root + n / root) >> 1n;
    if (next >= root) return root;
    root = next;
  }
}
