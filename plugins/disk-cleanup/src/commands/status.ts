import { printable } from '@hermes/plugin-api';
import { count, formatNumber, paragraphs } from '@hermes/system';
import { pad, truncateMiddle } from '@hermes/terminal';
import { formatSize, totalSize } from '../disk/size';
import type { Status, Total, Usage } from '../operations/status';
import type { Category } from '../state/entry';
import { fileList } from './folders';
import { itemNotes, sessionName } from './reasons';
import type { Request } from './request';
import { lines, sizeCell, type View } from './view';

const MAX_LABEL_WIDTH = 22;
const MAX_BAR_WIDTH = 24;

/** All that is in a session's scratch folder counts as `test`, though it may be a report. */
const LABELS: Partial<Record<Category, string>> = { test: 'test, scratch' };
const ZONE_NOTES = { state: 'Hermes', work: 'yours', scratch: '' };

export async function status(request: Request<{ usage?: boolean }>) {
  const { cleaner, flags, view, signal, respond, withProgress } = request;
  if (flags.usage) {
    const usage = await withProgress('Measuring', () => cleaner.usage({ signal }));
    return respond(usage, () => renderUsage(usage, view));
  }
  const tracked = await withProgress('Checking', () => cleaner.status());
  return respond(tracked, () => renderStatus(tracked, view));
}

type ChartRow = Total & { label: string; note?: string };

function chart(view: View, heading: string, rows: ChartRow[]): string {
  if (rows.length === 0) return '';
  const shown = rows.slice(0, view.limit);
  const widest = (cell: (row: ChartRow) => string) =>
    shown.reduce((most, row) => Math.max(most, cell(row).length), 0);
  const largest = shown.reduce((most, { size }) => Math.max(most, size), 1);
  const countWidth = widest((row) => formatNumber(row.count));
  // The rest of a line is its size and the gaps between the cells.
  const room = view.columns - countWidth - widest(({ note = '' }) => note) - 19;
  const longestLabel = widest(({ label }) => label);
  const labelWidth = Math.min(longestLabel, MAX_LABEL_WIDTH, Math.max(8, room - 4));
  const barWidth = Math.max(0, Math.min(MAX_BAR_WIDTH, room - labelWidth));
  const line = ({ label, count: amount, size, note = '' }: ChartRow) =>
    [
      `  ${pad(truncateMiddle(label, labelWidth), labelWidth)}`,
      formatNumber(amount).padStart(countWidth),
      sizeCell(size),
      view.bar(size / largest, barWidth),
      note,
    ]
      .join('  ')
      .trimEnd();
  return view.section(heading, shown.map(line), rows.length - shown.length);
}

function sum(rows: Total[], noun: string): string {
  const amount = rows.reduce((total, row) => total + row.count, 0);
  return `${count(amount, noun)}, ${formatSize(totalSize(rows))}`;
}

function renderStatus({ home, categories, largest, kept, trash }: Status, view: View): string {
  const rows = categories.map((row) => ({ ...row, label: LABELS[row.category] ?? row.category }));
  return paragraphs(
    chart(view, `Tracked for ${view.path(home)}: ${sum(rows, 'item')}`, rows) ||
      lines(
        view.wrap(`Nothing is tracked for ${view.path(home)}.`),
        view.command('To see where agents have put your disk space:', 'scan'),
      ),
    fileList(view, 'Largest', largest, {
      isShort: true,
      reason: ({ session }) => (session ? sessionName(session, view) : ''),
    }),
    fileList(view, 'Kept in scratch folders; deep offers what may go', kept, itemNotes(view)),
    trash.count === 0 ? 'The trash is empty.' : `Trash: ${sum([trash], 'item')}`,
  );
}

function renderUsage({ home, entries }: Usage, view: View): string {
  const rows = entries.map((entry) => ({
    ...entry,
    label: printable(entry.name),
    note: ZONE_NOTES[entry.zone],
  }));
  return (
    chart(view, `All of ${view.path(home)}: ${sum(rows, 'file')}`, rows) ||
    view.wrap(`${view.path(home)} is empty.`)
  );
}
