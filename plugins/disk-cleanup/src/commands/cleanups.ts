// `dry-run`, `quick` and `deep`.
import type { CleanupReport } from '../apply/report';
import type { DeepOptions } from '../operations/clean';
import type { Item } from '../plan/item';
import { chooseItems } from './checklist';
import { withProgress } from './progress';
import { renderCleanup, renderDryRun, renderOffer } from './render-cleanup';
import { answer, type Answer, type Command, type Request } from './request';
import { count, paragraphs, totalOf } from './view';

type Report = CleanupReport & { warnings: string[] };

const OPTIONS = {
  permanent: 'Delete for good, and skip the trash',
  'all-sessions': 'Also take the files of sessions that are still running',
};

/** Runs a method of the cleaner with the command's options, under a progress line. */
function runCleanup(
  { flags, signal, ui }: Request,
  title: string,
  method: (options: DeepOptions) => Promise<Report>,
): Promise<Report> {
  return withProgress(ui, title, (report) =>
    method({
      permanent: flags.has('permanent'),
      allSessions: flags.has('all-sessions'),
      signal,
      onItem: (done) => report(() => `${title}: ${count(done, 'item')}`),
      onProgress: (seen) => report(() => `Looking for more: ${count(seen, 'file')}`),
    }),
  );
}

async function runDryRun(request: Request): Promise<Answer> {
  const report = await runCleanup(request, 'Checking', (options) =>
    request.cleaner.dryRun(options),
  );
  return answer(report, () => renderDryRun(report, request.view));
}

function runConfirm(request: Request, items: (string | Item)[], batch?: number): Promise<Report> {
  return runCleanup(request, 'Removing', (options) =>
    request.cleaner.confirm(items, { ...options, batch }),
  );
}

/** Asks which of the offered items may go, removes them, and gives one report of both steps. */
async function askAndRemove(request: Request, report: Report): Promise<Report> {
  const { ui, view } = request;
  const offered = report.complete ? report.needsConfirmation : [];
  const chosen = new Set(ui && offered.length > 0 ? await chooseItems(offered, ui, view) : []);
  if (chosen.size === 0) return report;
  const confirmed = await runConfirm(request, [...chosen], report.batch);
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

export const dryRun: Command = {
  takes: '[--permanent] [--all-sessions]',
  does: 'Show what quick would remove, and what is kept and why',
  details: 'It changes nothing.',
  options: OPTIONS,
  run: runDryRun,
};

export const quick: Command = {
  takes: '[--dry-run] [--permanent] [--all-sessions]',
  does: 'Clean up what is safe to remove, now',
  details:
    'It moves to the trash the throw-away files of sessions that are over, and tracked files that are past their time. It also removes empty folders, and what has expired in the trash.',
  options: { 'dry-run': 'Only show what it would do', ...OPTIONS },
  async run(request) {
    const { cleaner, flags, view } = request;
    if (flags.has('dry-run')) return runDryRun(request);
    const report = await runCleanup(request, 'Cleaning up', (options) => cleaner.quick(options));
    const waiting = report.needsConfirmation;
    return answer(report, () =>
      paragraphs(
        renderCleanup(report, view),
        waiting.length > 0 &&
          view.command(`Waiting for your confirmation: ${totalOf(waiting)}. See:`, 'deep'),
      ),
    );
  },
};

export const deep: Command = {
  takes: '[--permanent] [--all-sessions] [--confirm <path>...]',
  does: 'Run quick, then ask about what needs your confirmation',
  details:
    'That is large files, old research, unused browser profiles, and what was kept in scratch folders. A terminal gets a checklist. Elsewhere it prints the command that removes them.',
  options: { confirm: 'Remove the paths that follow, if they still qualify', ...OPTIONS },
  operands: [0, Infinity],
  async run(request) {
    const { cleaner, flags, operands, ui, view } = request;
    if (flags.has('confirm') !== operands.length > 0)
      request.misuse('--confirm and its paths go together.');
    if (flags.has('confirm'))
      return answer(await runConfirm(request, operands.map(request.absolute)), (report) =>
        renderCleanup(report, view),
      );

    const found = await runCleanup(request, 'Cleaning up', (options) => cleaner.deep(options));
    const report = flags.has('json') ? found : await askAndRemove(request, found);
    const given = Object.keys(OPTIONS).flatMap((flag) => (flags.has(flag) ? `--${flag}` : []));
    const left = report.needsConfirmation;
    const rest = () =>
      ui
        ? left.length > 0 && view.wrap(`Kept, unconfirmed: ${totalOf(left)}.`)
        : renderOffer(left, given, view);
    return answer(report, () => paragraphs(renderCleanup(report, view), report.complete && rest()));
  },
};
