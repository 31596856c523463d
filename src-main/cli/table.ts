/** Rows as lines with their cells under each other. The first `texts` columns are aligned left, and the rest right. */
export function tableLines(rows: string[][], texts: number): string[] {
  const widths: number[] = []
  for (const row of rows) row.forEach(({ length }, at) => (widths[at] = Math.max(widths[at] ?? 0, length)))
  return rows.map((row) =>
    row
      .map((cell, at) => (at < texts ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0)))
      .join('  ')
      .trimEnd(),
  )
}
