import { oneLine, paint, type Color } from './output';

export interface Row {
  cells: string[];
  colors?: (Color | undefined)[];
  /** A line below the row. */
  note?: string;
}

const GAP = 2;
const NARROWEST = 12;

/** Aligns the rows, and cuts the column at `flexible` so that they fit the terminal. */
export async function renderTable(
  header: string[],
  rows: Row[],
  flexible: number,
): Promise<string> {
  const all = [{ cells: header, colors: header.map((): Color => 'bold') }, ...rows].map(
    (row: Row): Row => ({ ...row, cells: row.cells.map(oneLine) }),
  );
  const widthOf = all.some(({ cells }) => /[^ -~]/.test(cells.join('')))
    ? (await import('fast-string-width')).default
    : (text: string) => text.length;
  const widths = header.map((_, column) =>
    all.reduce((widest, { cells }) => Math.max(widest, widthOf(cells[column] ?? '')), 0),
  );
  const others = widths.reduce(
    (sum, width, column) => (column === flexible ? sum : sum + width + GAP),
    0,
  );
  const room = (process.stdout.columns || 120) - others;
  widths[flexible] = Math.min(widths[flexible] ?? 0, Math.max(NARROWEST, room));

  const fit = (text: string, width: number) => {
    if (widthOf(text) <= width) return text + ' '.repeat(width - widthOf(text));
    const kept = Array.from(text).slice(0, width - 1);
    while (widthOf(kept.join('')) > width - 1) kept.pop();
    return `${kept.join('')}…${' '.repeat(width - 1 - widthOf(kept.join('')))}`;
  };
  return all
    .flatMap(({ cells, colors = [], note }) => {
      const line = cells.map((cell, column) =>
        paint(colors[column], fit(cell, widths[column] ?? 0)),
      );
      return [
        line.join(' '.repeat(GAP)).trimEnd(),
        ...(note ? [paint('red', `  ! ${oneLine(note)}`)] : []),
      ];
    })
    .join('\n');
}
