// `dry-run`, `quick` and `deep`.
import type { CommandResult } from '@hermes/plugin-api';
import { count } from '@hermes/system';
import type { CleanupReport } from '../apply/report';
import type { DeepOptions } from '../operations/clean';
import type { Item } from '../plan/item';
import { chooseItems } from './checklist';
import { withProgress } from './progress';
import { renderCleanup, renderDryRun, renderOffer } from './render-cleanup';
import { respond, type Request } from './request';
import { paragraphs, totalOf } from './view';

type Report = CleanupReport & { warnings: string[] };

type CleanupRequest = Request<{
  permanent?: boolean;
  allSessions?: boolean;
  dryRun?: boolean;
  confirm?: boolean;
}>;

export async function dryRun(request: CleanupRequest): Promise<CommandResult> {
  const { cleaner, view } = request;
  const report = await runCleanup(request, 'Checking', (options) => cleaner.dryRun(options));
  return respond(request, report, () => renderDryRun(report, view));
}

export async function quick(request: CleanupRequest): Promise<CommandResult> {
  const { cleaner, flags, view } = request;
  if (flags.dryRun) return dryRun(request);
  const report = await runCleanup(request, 'Cleaning up', (options) => cleaner.quick(options));
  const waiting = report.needsConfirmation;
  return respond(request, report, () =>
    paragraphs(
      renderCleanup(report, view),
      waiting.length > 0 &&
        view.command(`Waiting for your confirmation: ${totalOf(waiting)}. See:`, 'deep'),
    ),
  );
}

export async function deep(request: CleanupRequest): Promise<CommandResult> {
  const { cleaner, flags, operands, ui, view, absolute, usageError } = request;
  if (Boolean(flags.confirm) !== operands.length > 0)
    usageError('--confirm and its paths go together.');
  if (flags.confirm) {
    const confirmed = await removeConfirmed(request, operands.map(absolute));
    return respond(request, confirmed, () => renderCleanup(confirmed, view));
  }

  const found = await runCleanup(request, 'Cleaning up', (options) => cleaner.deep(options));
  const report = flags.json ? found : await askAndRemove(request, found);
  const left = report.needsConfirmation;
  const renderLeft = () =>
    ui
      ? left.length > 0 && view.wrap(`Kept, unconfirmed: ${totalOf(left)}.`)
      : renderOffer(left, flags, view);
  return respond(request, report, () =>
    paragraphs(renderCleanup(report, view), report.complete && renderLeft()),
  );
}

/** Runs a method of the cleaner with the command's options, under a progress line. */
function runCleanup(
  { flags: { permanent = false, allSessions = false }, signal, ui }: CleanupRequest,
  title: string,
  method: (options: DeepOptions) => Promise<Report>,
): Promise<Report> {
  return withProgress(ui, title, (show) =>
    method({
      permanent,
      allSessions,
      signal,
      onItem: (done) => show(() => `${title}: ${count(done, 'item')}`),
      onProgress: (seen) => show(() => `Looking for more: ${count(seen, 'file')}`),
    }),
  );
}

function removeConfirmed(
  request: CleanupRequest,
  items: (string | Item)[],
  batch?: number,
): Promise<Report> {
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
    removed: report.removed.concat(confirmed.removed),
    needsConfirmation: offered.filter((item) => !chosen.has(item)),
    errors: report.errors.concat(confirmed.errors),
    warnings: [...new Set([...report.warnings, ...confirmed.warnings])],
    trashedBytes: report.trashedBytes + confirmed.trashedBytes,
    freedBytes: report.freedBytes + confirmed.freedBytes,
    complete: confirmed.complete,
  };
}
