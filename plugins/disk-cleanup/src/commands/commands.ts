import type { CommandInvocation } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import { formatSize } from '../disk/size';
import { CATEGORIES, type Category } from '../state/entry';
import type { Problem } from '../trash/purge';
import type { Arguments, Syntax } from './arguments';
import { deepWithChecklist } from './deep';
import {
  renderCleanup,
  renderDryRun,
  renderErrors,
  renderExplanation,
  renderOffer,
  renderTrash,
  totalOf,
} from './render-cleanup';
import { renderStatus, renderUsage } from './render-status';
import { count, paragraphs, type View } from './view';

interface Request extends Arguments, Pick<CommandInvocation, 'ui' | 'signal'> {
  cleaner: Cleaner;
  view: View;
  /** The operands, as paths that no longer depend on the working folder. */
  paths: string[];
  misuse: (problem: string) => never;
}

interface Answer {
  data: { warnings: string[]; errors?: Problem[]; complete?: boolean };
  text: () => string;
}

const CLEANUP_FLAGS = ['permanent', 'all-sessions'];

function cleanupOptions({ flags, signal }: Request) {
  return { permanent: flags.has('permanent'), allSessions: flags.has('all-sessions'), signal };
}

function answer<Data extends Answer['data']>(data: Data, text: (data: Data) => string): Answer {
  return { data, text: () => text(data) };
}

export const COMMANDS: Record<string, Syntax & { run(request: Request): Promise<Answer> }> = {
  status: {
    takes: '[--usage]',
    does: "What is tracked; with --usage, where all of the home's space goes",
    flags: ['usage'],
    run: async ({ cleaner, flags, view, signal }) =>
      flags.has('usage')
        ? answer(await cleaner.usage({ signal }), (usage) => renderUsage(usage, view))
        : answer(await cleaner.status(), (status) => renderStatus(status, view)),
  },
  'dry-run': {
    takes: '[--permanent] [--all-sessions]',
    does: 'What quick would remove, and what is kept and why',
    flags: CLEANUP_FLAGS,
    run: async (request) =>
      answer(await request.cleaner.dryRun(cleanupOptions(request)), (report) =>
        renderDryRun(report, request.view),
      ),
  },
  quick: {
    takes: '[--permanent] [--all-sessions]',
    does: 'The safe cleanup, now',
    flags: CLEANUP_FLAGS,
    async run(request) {
      const { cleaner, view } = request;
      return answer(await cleaner.quick(cleanupOptions(request)), (report) => {
        const waiting = report.needsConfirmation;
        return paragraphs(
          renderCleanup(report, view),
          waiting.length > 0 &&
            `Waiting for your confirmation: ${totalOf(waiting)}. See: ${view.invokedAs} deep`,
        );
      });
    },
  },
  deep: {
    takes: '[--permanent] [--all-sessions] [--confirm <path>...]',
    does: 'quick, then the items that need confirmation',
    flags: [...CLEANUP_FLAGS, 'confirm'],
    operands: [0, Infinity],
    async run(request) {
      const { cleaner, flags, paths, ui, view } = request;
      const options = cleanupOptions(request);
      if (flags.has('confirm') !== paths.length > 0)
        request.misuse('--confirm and its paths go together.');
      if (flags.has('confirm'))
        return answer(await cleaner.confirm(paths, options), (report) =>
          renderCleanup(report, view),
        );
      const report =
        ui && !flags.has('json')
          ? await deepWithChecklist(cleaner, options, ui, view)
          : await cleaner.deep(options);
      const given = CLEANUP_FLAGS.filter((flag) => flags.has(flag)).map((flag) => `--${flag}`);
      const left = report.needsConfirmation;
      const rest = () =>
        ui
          ? left.length > 0 && `Kept, unconfirmed: ${totalOf(left)}.`
          : renderOffer(left, given, view);
      return answer(report, () =>
        paragraphs(renderCleanup(report, view), report.complete && rest()),
      );
    },
  },
  track: {
    takes: '<path> <category>',
    does: `Track by hand: ${CATEGORIES.join(', ')}`,
    operands: [2, 2],
    run: async ({ cleaner, paths: [file = ''], operands, view }) =>
      answer(
        await cleaner.track(file, operands[1] as Category),
        ({ entry }) =>
          `Tracking ${view.path(entry.path)} as ${entry.category} (${formatSize(entry.size)}).`,
      ),
  },
  forget: {
    takes: '<path>',
    does: 'Stop tracking a path, and leave it alone from now on',
    operands: [1, 1],
    run: async ({ cleaner, paths: [file = ''], view }) =>
      answer(
        await cleaner.forget(file),
        (forgot) =>
          `${view.path(forgot.path)} is left alone from now on; ${count(forgot.dropped.length, 'entry', 'entries')} dropped.`,
      ),
  },
  explain: {
    takes: '<path>',
    does: 'Which rule applies to a path, and when it will go',
    operands: [1, 1],
    run: async ({ cleaner, paths: [file = ''], view }) =>
      answer(await cleaner.explain(file), (explanation) => renderExplanation(explanation, view)),
  },
  trash: {
    takes: '[empty]',
    does: 'List the trash, or empty it for good',
    operands: [0, 1],
    async run({ cleaner, operands: [verb], view, signal, misuse }) {
      if (verb === undefined)
        return answer(await cleaner.trash(), ({ items }) => renderTrash(items, view));
      if (verb !== 'empty') misuse(`The trash has no command "${verb}".`);
      return answer(await cleaner.emptyTrash({ signal }), (purged) =>
        paragraphs(
          `Deleted ${count(purged.count, 'item')} for good. Freed ${formatSize(purged.freedBytes)}.`,
          renderErrors(purged.errors, view),
        ),
      );
    },
  },
  restore: {
    takes: '<path>... | --last',
    does: 'Bring back these paths, or all that the last cleanup removed',
    flags: ['last'],
    operands: [0, Infinity],
    async run({ cleaner, flags, paths, view, misuse }) {
      if (flags.has('last') === paths.length > 0) misuse('Give either paths or --last.');
      return answer(
        await (flags.has('last') ? cleaner.restoreLast() : cleaner.restore(paths)),
        ({ restored, errors }) =>
          paragraphs(
            view.list(
              `Restored, and left alone from now on: ${totalOf(restored)}`,
              restored,
              (item) => view.path(item.path),
            ),
            renderErrors(errors, view),
          ),
      );
    },
  },
};
