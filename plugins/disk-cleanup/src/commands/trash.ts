import { count, didYouMean, groupBy, paragraphs, someOf } from '@hermes/system';
import { formatSize } from '../disk/size';
import type { ListedTrashItem } from '../operations/trash';
import type { LastingCopy } from '../trash/lasting-copies';
import { fileList } from './folders';
import { renderErrors } from './render-cleanup';
import type { Request } from './request';
import { lines, totalOf, type View } from './view';

type TrashRequest = Request<{ yes?: boolean; cleanup?: string; copies?: boolean }>;

export async function trash(request: TrashRequest) {
  const { cleaner, flags, operands, view, usageError, respond, withProgress } = request;
  const [verb = 'list'] = operands;
  if (flags.cleanup && flags.copies) usageError('Give either --cleanup or --copies.');
  if (verb === 'empty') return empty(request);
  if (verb !== 'list') {
    const hint = didYouMean(verb, ['list', 'empty', 'restore']) ?? '';
    usageError(`The trash has no command "${verb}". ${hint}`);
  }
  if (flags.cleanup ?? flags.copies) usageError('--cleanup and --copies go with "trash empty".');
  const listing = await withProgress('Reading the trash', () => cleaner.trash());
  return respond(listing, () =>
    paragraphs(renderTrash(listing.items, view), renderCopies(listing.copies, view)),
  );
}

async function empty(request: TrashRequest) {
  const { cleaner, flags, signal, ui, view, respond, withProgress } = request;
  // A cleanup may add to the trash while the question waits, so the answer covers only what was counted.
  const { cleanup, copies } = flags;
  const listing = ui && !flags.yes ? await cleaner.trash() : undefined;
  const only = copies
    ? listing?.copies
    : listing?.items.filter((item) => item.cleanup === (cleanup ?? item.cleanup));
  if (only?.length && !(await ui?.confirm(`Delete permanently, with no undo: ${totalOf(only)}?`))) {
    const nothing = { count: 0, freedBytes: 0, gainedBytes: 0, errors: [], warnings: [] };
    return respond(nothing, () => 'Nothing was deleted.');
  }
  const purged = await withProgress('Emptying the trash', () =>
    cleaner.emptyTrash({ signal, only, cleanup, copies }),
  );
  const { count: deleted, freedBytes, gainedBytes, errors } = purged;
  return respond(purged, () =>
    deleted + errors.length === 0 && !signal.aborted
      ? 'The trash is empty.'
      : paragraphs(
          view.wrap(
            `Deleted ${count(deleted, 'item')} permanently. ${cleanup ? `The disk gained ${formatSize(gainedBytes)}` : `Freed ${formatSize(freedBytes)}`}.`,
          ),
          signal.aborted && 'Stopped early; the rest is still in the trash.',
          renderErrors(errors, view),
        ),
  );
}

/** Groups the items that one cleanup removed and that expire together. The newest group comes first. */
function byCleanup(items: ListedTrashItem[]): ListedTrashItem[][] {
  const groups = groupBy(items, (item) => {
    const retentionMs = Date.parse(item.expiresAt ?? '') - Date.parse(item.removedAt ?? '');
    return `${item.cleanup} ${item.path === undefined} ${retentionMs}`;
  });
  return [...groups.values()].reverse();
}

function heading([first]: ListedTrashItem[], view: View): string {
  if (!first?.removedAt) return 'Origin unknown; stays until the trash is emptied';
  const { cleanup, removedAt, expiresAt } = first;
  const expiry = !expiresAt
    ? 'never expires'
    : Date.parse(expiresAt) < Date.now()
      ? 'expires at the next cleanup'
      : `expires ${view.time(expiresAt)}`;
  return `Cleanup ${cleanup}: removed ${view.time(removedAt)}, ${expiry}`;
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
    lines(
      view.command('To bring one back:', 'restore <name>'),
      view.command('To undo a cleanup:', 'restore --cleanup <id>'),
    ),
  );
}

function renderCopies(copies: LastingCopy[], view: View): string {
  if (copies.length === 0) return '';
  return lines(
    fileList(view, `Lasting copies of what is gone from a temp folder: ${totalOf(copies)}`, copies),
    view.command('To get one:', 'restore <name> --to <folder>'),
    view.command('They never expire. To delete them:', 'trash empty --copies'),
  );
}
