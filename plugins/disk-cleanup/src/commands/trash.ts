import { count, didYouMean, someOf } from '@hermes/system';
import { formatSize } from '../disk/size';
import type { ListedTrashItem } from '../operations/trash';
import { fileList } from './folders';
import { renderErrors } from './render-cleanup';
import type { Request } from './request';
import { paragraphs, totalOf, type View } from './view';

export async function trash(request: Request<{ yes?: boolean }>) {
  const { cleaner, operands, view, usageError, respond, withProgress } = request;
  const [verb = 'list'] = operands;
  if (verb === 'empty') return empty(request);
  if (verb !== 'list') {
    const hint = didYouMean(verb, ['list', 'empty', 'restore']) ?? '';
    usageError(`The trash has no command "${verb}". ${hint}`);
  }
  const listing = await withProgress('Reading the trash', () => cleaner.trash());
  return respond(listing, () => renderTrash(listing.items, view));
}

async function empty(request: Request<{ yes?: boolean }>) {
  const { cleaner, flags, signal, ui, view, respond, withProgress } = request;
  // A cleanup may add to the trash while the question waits, so the answer covers only what was counted.
  const only = ui && !flags.yes ? (await cleaner.trash()).items : undefined;
  if (only?.length && !(await ui?.confirm(`Delete permanently, with no undo: ${totalOf(only)}?`))) {
    const nothing = { count: 0, freedBytes: 0, errors: [], warnings: [] };
    return respond(nothing, () => 'Nothing was deleted.');
  }
  const purged = await withProgress('Emptying the trash', () =>
    cleaner.emptyTrash({ signal, only }),
  );
  const { count: deleted, freedBytes, errors } = purged;
  return respond(purged, () =>
    deleted + errors.length === 0 && !signal.aborted
      ? 'The trash is empty.'
      : paragraphs(
          view.wrap(
            `Deleted ${count(deleted, 'item')} permanently. Freed ${formatSize(freedBytes)}.`,
          ),
          signal.aborted && 'Stopped early; the rest is still in the trash.',
          renderErrors(errors, view),
        ),
  );
}

/** Groups the items that one cleanup removed and that expire together. The newest group comes first. */
function byCleanup(items: ListedTrashItem[]): ListedTrashItem[][] {
  const groups = new Map<string, ListedTrashItem[]>();
  for (const item of items) {
    const retentionMs = Date.parse(item.expiresAt ?? '') - Date.parse(item.removedAt ?? '');
    const key = `${item.batch} ${item.path === undefined} ${retentionMs}`;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].reverse();
}

function heading([first]: ListedTrashItem[], view: View): string {
  if (!first?.removedAt) return 'Origin unknown; stays until the trash is emptied';
  const { removedAt, expiresAt } = first;
  const expiry = !expiresAt
    ? 'never expires'
    : Date.parse(expiresAt) < Date.now()
      ? 'expires at the next cleanup'
      : `expires ${view.time(expiresAt)}`;
  return `Removed ${view.time(removedAt)}, ${expiry}`;
}

function renderTrash(items: ListedTrashItem[], view: View): string {
  if (items.length === 0) return 'The trash is empty.';
  const cleanups = byCleanup(items);
  const isShort = items.length <= view.limit;
  const shown = isShort ? cleanups : cleanups.slice(0, view.limit / 2);
  const linesEach = isShort ? view.limit : Math.max(4, Math.floor(view.limit / shown.length));
  const earlier = cleanups.slice(shown.length).flat();
  const list = (cleanup: ListedTrashItem[]) =>
    fileList(
      view,
      heading(cleanup, view),
      cleanup.map((item) => ({ ...item, path: item.path ?? item.storedAt })),
      { detail: ({ contents }) => (contents ? `a scratch folder: ${someOf(contents)}` : '') },
      linesEach,
    );
  return paragraphs(
    view.wrap(`In the trash: ${totalOf(items)}`),
    shown.map(list).join('\n\n'),
    earlier.length > 0 && view.wrap(`… and earlier: ${totalOf(earlier)}; --all lists them`),
    view.command('To bring one back:', 'restore <name>'),
  );
}
