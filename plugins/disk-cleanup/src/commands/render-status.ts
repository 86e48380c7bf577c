import { printable } from '@hermes/plugin-api';
import { formatSize, totalSize } from '../disk/size';
import type { Status, Total, Usage } from '../operations/status';
import { count, grouped, paragraphs, type View } from './view';

const SIZE_WIDTH = 9;
const BAR_WIDTH = 24;

export function sizeCell(size: number): string {
  return formatSize(size).padStart(SIZE_WIDTH);
}

function chart(
  view: View,
  heading: string,
  rows: (Total & { label: string; note?: string })[],
): string {
  const largest = rows.reduce((most, { size }) => Math.max(most, size), 1);
  const labelWidth = Math.min(
    22,
    rows.reduce((most, { label }) => Math.max(most, label.length), 8),
  );
  const barWidth = Math.max(4, Math.min(BAR_WIDTH, view.columns - labelWidth - 34));
  return view.list(heading, rows, ({ label, count: amount, size, note = '' }) => {
    const filled = Math.ceil((size / largest) * barWidth);
    const bar =
      view.style('cyan', '█'.repeat(filled)) + view.style('dim', '░'.repeat(barWidth - filled));
    return [
      view.fit(label, labelWidth),
      grouped(amount).padStart(9),
      sizeCell(size),
      bar,
      note,
    ].join('  ');
  });
}

function sum(rows: Total[], noun: string): string {
  const amount = rows.reduce((total, row) => total + row.count, 0);
  return `${count(amount, noun)}, ${formatSize(totalSize(rows))}`;
}

function place(view: View, home: string): string {
  return view.fit(view.path(home), Math.max(10, view.columns - 42)).trimEnd();
}

export function renderStatus(
  { home, categories, largest, kept, trash }: Status,
  view: View,
): string {
  const rows = categories.map((row) => ({ ...row, label: row.category }));
  return paragraphs(
    chart(view, `Tracked for ${place(view, home)}: ${sum(rows, 'item')}`, rows) ||
      `Nothing is tracked for ${place(view, home)}.`,
    view.list(
      'Largest',
      largest,
      ({ size, category, path }) =>
        `${sizeCell(size)}  ${category.padEnd(14)}  ${view.fit(view.path(path), view.columns - 29)}`,
    ),
    view.list(
      `Kept in scratch folders; ${view.invokedAs} deep offers what may go`,
      kept,
      ({ size, path, reason }) =>
        `${sizeCell(size)}  ${view.path(path)}  ${view.style('dim', `(${view.text(reason)})`)}`,
    ),
    trash.count === 0 ? 'The trash is empty.' : `Trash: ${sum([trash], 'item')}`,
  );
}

export function renderUsage({ home, entries }: Usage, view: View): string {
  const rows = entries.map((entry) => ({
    ...entry,
    label: printable(entry.name),
    note: entry.zone === 'scratch' ? '' : entry.zone,
  }));
  return (
    chart(view, `All of ${place(view, home)}: ${sum(rows, 'file')}`, rows) ||
    `${place(view, home)} is empty.`
  );
}
