import { oneLine } from './escape';
import { truncate, widthOf, wrap } from './layout';
import { paint, usesColor, type Color } from './screen';

/** A row of a table. Its text may be anyone's. */
export interface Row {
  cells: string[];
  colors?: (Color | undefined)[];
  /** A problem, shown below the row. */
  note?: string;
}

const GAP = '  ';
const MIN_FLEXIBLE_COLUMNS = 20;
const PIPE_COLUMNS = 120;

/**
 * Aligns rows for stdout, and cuts the column at index `flexible` so that they fit. Where that
 * would leave too little of the column, its text goes below each row.
 */
export function renderTable(header: string[], rows: Row[], flexible: number): string {
  const all: Row[] = [{ cells: header, colors: header.map(() => 'bold') }, ...rows];
  const strings = all.map(({ cells }) => cells.map(oneLine));
  const widths = header.map((_, column) =>
    strings.reduce((widest, cells) => Math.max(widest, widthOf(cells[column] ?? '')), 0),
  );
  const { isTTY } = process.stdout;
  const hasColor = usesColor();
  const columns = process.stdout.columns || PIPE_COLUMNS;
  const wanted = widths[flexible] ?? 0;
  const room = widths.reduce(
    (left, width) => left - width - GAP.length,
    columns + wanted + GAP.length,
  );
  const goesBelow = isTTY && room < Math.min(wanted, MIN_FLEXIBLE_COLUMNS);
  widths[flexible] = Math.min(wanted, Math.max(MIN_FLEXIBLE_COLUMNS, room));

  return all
    .flatMap(({ colors = [], note }, index) => {
      const cells = strings[index] ?? [];
      const fitted = cells.map((cell, column) => {
        const width = widths[column] ?? 0;
        const text = column === flexible ? truncate(cell, width) : cell;
        return paint(colors[column], text, hasColor) + ' '.repeat(width - widthOf(text));
      });
      if (goesBelow) fitted.splice(flexible, 1);
      const line = fitted.join(GAP).trimEnd();
      const lines = [goesBelow ? wrap(line, columns) : line];
      const below = goesBelow && index > 0 && cells[flexible];
      if (below) lines.push(paint('dim', wrap(truncate(below, 3 * columns), columns, GAP)));
      if (note) lines.push(paint('red', wrap(oneLine(note), isTTY ? columns : Infinity, '  ! ')));
      return lines;
    })
    .join('\n');
}
