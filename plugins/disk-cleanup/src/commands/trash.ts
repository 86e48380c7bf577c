import { formatSize } from '../disk/size';
import type { ListedTrashItem } from '../operations/list-trash';
import { fileList } from './folders';
import { withProgress } from './progress';
import { renderErrors } from './render-cleanup';
import { answer, type Answer, type Command, type Request } from './request';
import { didYouMean } from './suggest';
import { count, paragraphs, someOf, totalOf, type View } from './view';

const VERBS = ['list', 'empty'];

export const trash: Command = {
  takes: '[list | empty [--yes]]',
  does: 'List the trash, or empty it for good',
  details:
    'The list shows, in local time, when each item was removed and when it expires. On a terminal, "trash empty" asks first.',
  options: { yes: 'Empty it without asking' },
  operands: [0, 1],
  async run(request) {
    const { cleaner, operands, ui, view, misuse } = request;
    const [verb = 'list'] = operands;
    if (!VERBS.includes(verb))
      misuse(`The trash has no command "${verb}".`, didYouMean(verb, [...VERBS, 'restore']));
    if (verb === 'empty') return empty(request);
    const listing = await withProgress(ui, 'Reading the trash', () => cleaner.trash());
    return answer(listing, ({ items }) => renderTrash(items, view));
  },
};

async function empty({ cleaner, flags, signal, ui, view }: Request): Promise<Answer> {
  // A cleanup may add to the trash while the question waits, so the answer covers only what was counted.
  const only = ui && !flags.has('yes') ? (await cleaner.trash()).items : undefined;
  if (only?.length && !(await ui?.confirm(`Delete for good, with no undo: ${totalOf(only)}?`)))
    return answer(
      { count: 0, freedBytes: 0, errors: [], warnings: [] },
      () => 'Nothing was deleted.',
    );
  const purged = await withProgress(ui, 'Emptying the trash', () =>
    cleaner.emptyTrash({ signal, only }),
  );
  return answer(purged, ({ count: deleted, freedBytes, errors }) =>
    deleted + errors.length === 0 && !signal.aborted
      ? 'The trash is empty.'
      : paragraphs(
          view.wrap(`Deleted ${count(deleted, 'item')} for good. Freed ${formatSize(freedBytes)}.`),
          signal.aborted && 'Stopped early; the rest is still in the trash.',
          renderErrors(errors, view),
        ),
  );
}

/** The items of one cleanup that expire together. The newest cleanup comes first. */
function byCleanup(items: ListedTrashItem[]): ListedTrashItem[][] {
  const groups = new Map<string, ListedTrashItem[]>();
  for (const item of items) {
    const stay = Date.parse(item.expiresAt ?? '') - Date.parse(item.removedAt ?? '');
    const key = `${item.batch} ${item.path === undefined} ${stay}`;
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
