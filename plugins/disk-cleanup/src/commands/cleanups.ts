// `dry-run`, `quick` and `deep`.
import type { CommandUi } from '@hermes/plugin-api';
import { count, paragraphs } from '@hermes/system';
import { wrap } from '@hermes/terminal';
import type { CleanupReport } from '../apply/report';
import { formatSize } from '../disk/size';
import type { DeepOptions } from '../operations/clean';
import type { Item } from '../plan/item';
import { describeGroup, groupByFolder, groupOfOne } from './folders';
import { offerNotes } from './reasons';
import { renderCleanup, renderDryRun, renderOffer } from './render-cleanup';
import type { Request } from './request';
import { totalOf, type View } from './view';

/** The columns that the checklist's frame, its box and the size take. */
const CHECKLIST_MARGIN = 16;

type Report = CleanupReport & { warnings: string[] };

type CleanupRequest = Request<{
  permanent?: boolean;
  allSessions?: boolean;
  dryRun?: boolean;
  confirm?: boolean;
}>;

export async function dryRun(request: CleanupRequest) {
  const { cleaner, view, respond } = request;
  const report = await runCleanup(request, 'Checking', (options) => cleaner.dryRun(options));
  return respond(report, () => renderDryRun(report, view));
}

export async function quick(request: CleanupRequest) {
  const { cleaner, flags, view, respond } = request;
  if (flags.dryRun) return dryRun(request);
  const report = await runCleanup(request, 'Cleaning up', (options) => cleaner.quick(options));
  const waiting = report.needsConfirmation;
  return respond(report, () =>
    paragraphs(
      renderCleanup(report, view),
      waiting.length > 0 &&
        view.command(`Waiting for your confirmation: ${totalOf(waiting)}. See:`, 'deep'),
    ),
  );
}

export async function deep(request: CleanupRequest) {
  const { cleaner, flags, operands, ui, view, absolute, usageError, respond } = request;
  if (Boolean(flags.confirm) !== operands.length > 0)
    usageError('--confirm and its paths go together.');
  if (flags.confirm) {
    const confirmed = await removeConfirmed(request, operands.map(absolute));
    return respond(confirmed, () => renderCleanup(confirmed, view));
  }

  const found = await runCleanup(request, 'Cleaning up', (options) => cleaner.deep(options));
  const report = flags.json ? found : await askAndRemove(request, found);
  const left = report.needsConfirmation;
  const renderLeft = () =>
    ui
      ? left.length > 0 && view.wrap(`Kept, unconfirmed: ${totalOf(left)}.`)
      : renderOffer(left, flags, view);
  return respond(report, () =>
    paragraphs(renderCleanup(report, view), report.complete && renderLeft()),
  );
}

/** Runs a method of the cleaner with the command's options, under a progress line. */
function runCleanup(
  { flags: { permanent = false, allSessions = false }, signal, withProgress }: CleanupRequest,
  title: string,
  method: (options: DeepOptions) => Promise<Report>,
): Promise<Report> {
  return withProgress(title, (show) =>
    method({
      permanent,
      allSessions,
      signal,
      onItem: (done) => show(() => `${title}: ${count(done, 'item')}`),
      onProgress: (seen) => show(() => `Looking for more: ${count(seen, 'file')}`),
    }),
  );
}

function removeConfirmed(request: CleanupRequest, items: (string | Item)[], batch?: number) {
  return runCleanup(request, 'Removing', (options) =>
    request.cleaner.confirm(items, { ...options, batch }),
  );
}

/** Asks which of the offered items to remove, removes them, and returns one report of both steps. */
async function askAndRemove(request: CleanupRequest, report: Report): Promise<Report> {
  const { ui, view } = request;
  const offered = report.complete ? report.needsConfirmation : [];
  const chosen = new Set(ui && offered.length > 0 ? await chooseItems(offered, ui, view) : []);
  if (chosen.size === 0) return report;
  const confirmed = await removeConfirmed(request, [...chosen], report.batch);
  return {
    ...report,
    cleanup: confirmed.cleanup ?? report.cleanup,
    removed: report.removed.concat(confirmed.removed),
    needsConfirmation: offered.filter((item) => !chosen.has(item)),
    errors: report.errors.concat(confirmed.errors),
    warnings: [...new Set([...report.warnings, ...confirmed.warnings])],
    trashedBytes: report.trashedBytes + confirmed.trashedBytes,
    freedBytes: report.freedBytes + confirmed.freedBytes,
    complete: confirmed.complete,
  };
}

/** Shows a checklist, by folder if it is long, and asks again before anything is deleted permanently. */
async function chooseItems(items: Item[], ui: CommandUi, view: View): Promise<Item[]> {
  const notes = offerNotes(view);
  const width = view.columns - CHECKLIST_MARGIN;
  const groups =
    items.length > view.limit
      ? groupByFolder(items, Infinity, notes.reason)
      : items.map(groupOfOne);
  const choices = groups.map((group, index) => {
    const { name, note } = describeGroup(view, group, width, notes);
    // The checklist breaks a word that is too wide anywhere, so a long path gets spaces to break at.
    const breakable = wrap(name, width, '', { splitPaths: true }).replaceAll('\n', ' ');
    return { value: String(index), label: `${formatSize(group.size)}  ${breakable} (${note})` };
  });
  const hint = groups.length < items.length ? ' (deep --all offers each item)' : '';
  const ticked = new Set(await ui.select(`Tick what to remove; esc keeps all${hint}`, choices));
  const chosen = groups.flatMap((group, index) => (ticked.has(String(index)) ? group.items : []));
  const permanent = chosen.filter((item) => item.forGood);
  if (permanent.length === 0) return chosen;
  return (await ui.confirm(`Delete permanently, with no undo: ${totalOf(permanent)}?`))
    ? chosen
    : [];
}
