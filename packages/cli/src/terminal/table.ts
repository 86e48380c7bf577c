import { oneLine, paint, type Color } from './output';
import { truncate, widthOf } from './truncate';

export interface Row {
  cells: string[];
  colors?: (Color | undefined)[];
  /** A line below the row. */
  note?: string;
}

const GAP = 2;
const NARROWEST = 12;

/** Aligns the rows, and cuts the column at `flexible` so that they fit the terminal. */
export function renderTable(header: string[], rows: Row[], flexible: number): string {
  const all = [{ cells: header, colors: header.map((): Color => 'bold') }, ...rows].map(
    (row: Row): Row => ({ ...row, cells: row.cells.map(oneLine) }),
  );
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
    const cut = widthOf(text) > width ? truncate(text, width) : text;
    return cut + ' '.repeat(width - widthOf(cut));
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
