import { quoteArgument } from '@hermes/plugin-api';
import type { CleanupReport } from '../apply/report';
import { formatSize, totalSize } from '../disk/size';
import type { Explanation } from '../operations/explain';
import type { Item } from '../plan/item';
import type { Problem } from '../trash/purge';
import type { TrashItem } from '../trash/trash';
import { sizeCell } from './render-status';
import { count, formatAge, paragraphs, type View } from './view';

export function totalOf(items: { size: number }[]): string {
  return `${count(items.length, 'item')}, ${formatSize(totalSize(items))}`;
}

/** Why an item is offered, and what confirming it means. */
export function offerNote({ ageMs, reason, forGood }: Item): string {
  return `${formatAge(ageMs)} old; ${reason}${forGood ? '; goes for good, with no undo' : ''}`;
}

function itemList(
  view: View,
  heading: string,
  items: Item[],
  note?: (item: Item) => string,
): string {
  return view.list(`${heading}: ${totalOf(items)}`, items, (item) => {
    const line = `${sizeCell(item.size)}  ${view.path(item.path)}${item.isFolder ? '/' : ''}`;
    return note ? `${line}  ${view.style('dim', `(${view.text(note(item))})`)}` : line;
  });
}

function keptNote({ reason, dueAt }: Item): string {
  return dueAt ? `${reason}, until ${dueAt.slice(0, 10)}` : reason;
}

function droppedList(view: View, heading: string, { dropped }: CleanupReport): string {
  const present = dropped.filter(({ rule }) => rule !== 'gone');
  return view.list(
    heading,
    present,
    ({ path, reason }) => `${view.path(path)}  ${view.style('dim', `(${view.text(reason)})`)}`,
  );
}

export function renderErrors(errors: Problem[], view: View): string {
  return view.list(`${count(errors.length, 'problem')}:`, errors, ({ message }) =>
    view.style('red', view.text(message)),
  );
}

export function renderDryRun(report: CleanupReport, view: View): string {
  const { removed, emptyFolders } = report;
  const reason = (item: Item) => item.reason;
  return paragraphs(
    removed.length + emptyFolders.length === 0 && 'quick would remove nothing.',
    itemList(
      view,
      'quick would move to the trash',
      removed.filter(({ forGood }) => !forGood),
      reason,
    ),
    itemList(
      view,
      'quick would delete for good',
      removed.filter(({ forGood }) => forGood),
      reason,
    ),
    view.list(
      `quick would remove ${count(emptyFolders.length, 'empty folder')}`,
      emptyFolders,
      (folder) => view.path(folder),
    ),
    report.purged.count > 0 &&
      `quick would delete ${count(report.purged.count, 'item')} from the trash, by its limits: ${formatSize(report.purged.size)}.`,
    itemList(view, 'Needs confirmation, with deep', report.needsConfirmation, offerNote),
    itemList(view, 'Kept', report.kept, keptNote),
    droppedList(view, 'Kept, and to be dropped from the ledger', report),
    renderErrors(report.errors, view),
  );
}

export function renderCleanup(report: CleanupReport, view: View): string {
  const { removed, emptyFolders, freedBytes, complete } = report;
  const trashed = removed.filter(({ forGood }) => !forGood);
  const waiting = report.kept.filter(({ rule }) => rule === 'session-running');
  const lines = [
    removed.length + emptyFolders.length === 0 && 'Nothing was removed.',
    emptyFolders.length > 0 && `Removed ${count(emptyFolders.length, 'empty folder')}.`,
    freedBytes > 0 && `Freed ${formatSize(freedBytes)}.`,
    trashed.length > 0 && `To undo: ${view.invokedAs} restore --last`,
    waiting.length > 0 &&
      `Left ${count(waiting.length, waiting.some(({ isFolder }) => isFolder) ? 'item' : 'test file')} to sessions that are still running; --all-sessions takes those too.`,
    !complete && 'Stopped early. What was done is recorded; run it again for the rest.',
  ];
  return paragraphs(
    itemList(view, 'Moved to the trash', trashed),
    itemList(
      view,
      'Deleted for good',
      removed.filter(({ forGood }) => forGood),
    ),
    droppedList(view, 'Kept, and no longer tracked', report),
    lines.filter(Boolean).join('\n'),
    renderErrors(report.errors, view),
  );
}

/** For where nobody can be asked: the items, and the exact line that removes those shown. */
export function renderOffer(items: Item[], flags: string[], view: View): string {
  if (items.length === 0) return 'Nothing needs confirmation.';
  const paths = items.slice(0, view.limit).map(({ path }) => quoteArgument(path));
  return paragraphs(
    itemList(view, 'Needs confirmation', items, offerNote),
    `To remove the items shown, or any of them:\n${[view.invokedAs, 'deep', ...flags, '--confirm'].concat(paths).join(' ')}`,
  );
}

export function renderTrash(items: TrashItem[], view: View): string {
  const line = ({ path, storedAt, size, removedAt }: TrashItem) =>
    `${(removedAt?.slice(0, 16).replace('T', ' ') ?? 'origin unknown').padEnd(16)}  ${sizeCell(size)}  ${view.path(path ?? storedAt)}`;
  return (
    view.list(
      `In the trash, the newest first (UTC): ${totalOf(items)}`,
      items.toReversed(),
      line,
    ) || 'The trash is empty.'
  );
}

const FATES: Record<Item['action'], string> = {
  remove: 'It goes at the next cleanup',
  confirm: 'It goes only if you confirm it in deep',
  keep: 'It is kept',
  drop: 'It is kept, and the next cleanup stops tracking it',
  error: 'It is kept',
};
const ZONES: Record<Explanation['zone'], string> = {
  outside: 'outside the roots: never touched',
  state: 'state or protected: never touched',
  work: "someone's work: removed only if tracked by hand",
  forgotten: 'forgotten: removed only if tracked by hand again',
  scratch: 'scratch',
};

export function renderExplanation(
  { path, zone, tracked, action, rule, reason, item, inTrash }: Explanation,
  view: View,
): string {
  const holder = item && item.path !== path ? `, as part of ${view.path(item.path)}` : '';
  return [
    view.style('bold', view.path(path)),
    `  Zone     ${ZONES[zone]}`,
    `  Tracked  ${tracked && item ? `as ${item.category}${holder}` : 'no'}`,
    rule === 'gone'
      ? '  It does not exist.'
      : `  ${FATES[action]}: ${view.text(reason).replace(/\.$/, '')}.`,
    item?.dueAt && `  It is due after ${item.dueAt.slice(0, 16).replace('T', ' ')} UTC.`,
    inTrash && `  The trash has a copy: ${view.invokedAs} restore ${quoteArgument(path)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
