import { quoteArgument } from '@hermes/plugin-api';
import { count, paragraphs } from '@hermes/system';
import type { CleanupReport } from '../apply/report';
import { formatSize } from '../disk/size';
import type { Item } from '../plan/item';
import type { Problem } from '../trash/purge';
import { groupOfOne, fileList, groupLine, type Notes } from './folders';
import { itemNotes, offerNotes, sessionName } from './reasons';
import { lines, totalOf, type View } from './view';

function itemList(view: View, heading: string, items: Item[], notes?: Notes<Item>): string {
  return fileList(view, `${heading}: ${totalOf(items)}`, items, notes);
}

function droppedList(view: View, heading: string, { dropped }: CleanupReport): string {
  const { reason } = itemNotes(view);
  return view.list(
    heading,
    dropped.filter(({ rule }) => rule !== 'gone'),
    (item) => `${view.path(item.path)}  ${view.style('dim', `(${reason(item)})`)}`,
  );
}

function splitRemoved({ removed }: CleanupReport): { trashed: Item[]; deleted: Item[] } {
  return {
    trashed: removed.filter(({ forGood }) => !forGood),
    deleted: removed.filter(({ forGood }) => forGood),
  };
}

export function renderErrors(errors: Problem[], view: View): string {
  return view.list(`${count(errors.length, 'problem')}:`, errors, ({ message }) =>
    view.style('red', view.text(message)),
  );
}

export function renderUncopied(files: string[], view: View): string {
  const heading = 'A reboot will take these, as no lasting copy could be made. Move what you want:';
  return view.list(heading, files, (file) => view.path(file));
}

export function renderDryRun(report: CleanupReport, view: View): string {
  const { removed, emptyFolders, purged } = report;
  const { trashed, deleted } = splitRemoved(report);
  const notes = itemNotes(view);
  return paragraphs(
    removed.length + emptyFolders.length === 0 && 'quick would remove nothing.',
    itemList(view, 'quick would move to the trash', trashed, notes),
    itemList(view, 'quick would delete permanently', deleted, notes),
    fileList(
      view,
      `quick would remove ${count(emptyFolders.length, 'empty folder')}`,
      emptyFolders.map((path) => ({ path, size: 0, isFolder: true })),
    ),
    purged.count > 0 &&
      view.wrap(
        `quick would delete ${count(purged.count, 'expired item')} from the trash: ${formatSize(purged.size)}.`,
      ),
    itemList(view, 'Needs confirmation, with deep', report.needsConfirmation, offerNotes(view)),
    itemList(view, 'Kept', report.kept, notes),
    droppedList(view, 'Kept, and no longer tracked after the next cleanup', report),
    renderErrors(report.errors, view),
  );
}

/** What can be undone comes first, so that "To undo" never seems to cover what is permanently deleted. */
export function renderCleanup(report: CleanupReport, view: View): string {
  const { removed, emptyFolders, purged, freedBytes, complete } = report;
  const { trashed, deleted } = splitRemoved(report);
  return paragraphs(
    itemList(view, 'Moved to the trash', trashed),
    trashed.length > 0 && view.command('To undo:', `restore --cleanup ${report.cleanup ?? ''}`),
    itemList(view, 'Deleted permanently', deleted),
    droppedList(view, 'Kept, and no longer tracked', report),
    renderUncopied(report.uncopied, view),
    view.wrap(
      lines(
        removed.length + emptyFolders.length + purged.count === 0 && 'Nothing was removed.',
        emptyFolders.length > 0 && `Removed ${count(emptyFolders.length, 'empty folder')}.`,
        purged.count > 0 && `Deleted ${count(purged.count, 'expired item')} from the trash.`,
        freedBytes > 0 && `Freed ${formatSize(freedBytes)}.`,
        !complete && 'Stopped early. What was done is recorded; run it again for the rest.',
      ),
    ),
    runningSessions(report.kept, view),
    renderErrors(report.errors, view),
  );
}

function runningSessions(kept: Item[], view: View): string {
  const waiting = kept.filter(({ rule }) => rule === 'session-running');
  if (waiting.length === 0) return '';
  const heading = `Left ${count(waiting.length, 'item')} to sessions that are still running; --all-sessions takes those too.`;
  const sessions = new Map(
    waiting.flatMap(({ session }) => (session ? [[session.id, session]] : [])),
  );
  return (
    view.list(heading, [...sessions.values()], (session) => sessionName(session, view)) ||
    view.wrap(heading)
  );
}

/** Lists the items where nobody can be asked, with the exact command that removes those shown. */
export function renderOffer(
  items: Item[],
  { permanent, allSessions }: { permanent?: boolean; allSessions?: boolean },
  view: View,
): string {
  if (items.length === 0) return 'Nothing needs confirmation.';
  const shown = items.slice(0, view.limit);
  const flags = `${permanent ? '--permanent ' : ''}${allSessions ? '--all-sessions ' : ''}--confirm`;
  const paths = shown.map(({ path }) => quoteArgument(path)).join(' ');
  return paragraphs(
    view.section(
      `Needs confirmation: ${totalOf(items)}`,
      shown.map((item) => groupLine(view, groupOfOne(item), offerNotes(view))),
      items.length - shown.length,
    ),
    `To remove the items shown, or any of them:\n${view.invokedAs} deep ${flags} ${paths}`,
  );
}
