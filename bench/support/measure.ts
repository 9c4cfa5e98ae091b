export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** The median time that some work takes over several runs, in milliseconds. */
export async function time(work: () => unknown, runs: number = 5): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** "0.42 ms", "38 ms", "1.25 s". */
export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 2 : 0)} ms`;
}

/** Prints a Markdown table, ready for the docs. The first row's keys are its headings. */
export function printTable(
  title: string,
  rows: readonly Readonly<Record<string, string | number>>[],
): void {
  const headings = Object.keys(rows[0] ?? {});
  const body = rows.map((row) => headings.map((heading) => String(row[heading] ?? '')));
  const widths = headings.map((heading, i) =>
    Math.max(3, heading.length, ...body.map((cells) => cells[i]?.length ?? 0)),
  );
  const lines = [headings, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(' | ')} |`,
  );
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

/** Reads back every duration in printed tables, named by its row's first cell and its heading. */
export function timesIn(printed: string): [name: string, milliseconds: number][] {
  return (printed.match(/(^\|.*\n?)+/gm) ?? []).flatMap((table) => {
    const [headings = [], , ...rows] = table
      .trim()
      .split('\n')
      .map((line) =>
        line
          .slice(1, -1)
          .split('|')
          .map((cell) => cell.trim()),
      );
    return rows.flatMap((cells) =>
      cells.flatMap((cell, i): [string, number][] => {
        const [, count, unit] = /^([\d.]+) (m?s)$/.exec(cell) ?? [];
        return count
          ? [[`${cells[0]}: ${headings[i]}`, Number(count) * (unit === 's' ? 1000 : 1)]]
          : [];
      }),
    );
  });
}
