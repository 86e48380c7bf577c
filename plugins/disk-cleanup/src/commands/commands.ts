import { formatSize } from '../disk/size';
import { CATEGORIES, isCategory } from '../state/entry';
import { deep, dryRun, quick } from './cleanups';
import { withProgress } from './progress';
import { renderExplanation } from './render-explanation';
import { renderStatus, renderUsage } from './render-status';
import { answer, type Command } from './request';
import { restore } from './restore';
import { scan } from './scan';
import { didYouMean } from './suggest';
import { trash } from './trash';
import { count } from './view';

const status: Command = {
  takes: '[--usage]',
  does: 'Show what is tracked, and the size of the trash',
  options: { usage: "Show where all of the Hermes home's space goes" },
  async run({ cleaner, flags, view, ui, signal }) {
    if (flags.has('usage')) {
      const usage = await withProgress(ui, 'Measuring', () => cleaner.usage({ signal }));
      return answer(usage, () => renderUsage(usage, view));
    }
    const tracked = await withProgress(ui, 'Checking', () => cleaner.status());
    return answer(tracked, () => renderStatus(tracked, view));
  },
};

const track: Command = {
  takes: '<path> <category>',
  does: 'Track a file or a folder by hand',
  details:
    'The category says when it goes: test at the next cleanup; temp and cron-output after their time; research and chrome-profile after their time, if you confirm; download and other only when large, if you confirm.',
  operands: [2, 2],
  async run({ cleaner, operands: [file = '', category = ''], view, absolute, misuse }) {
    if (!isCategory(category))
      return misuse(
        `There is no category "${category}".`,
        didYouMean(category, CATEGORIES) ?? `Use one of ${CATEGORIES.join(', ')}.`,
      );
    return answer(await cleaner.track(absolute(file), category), ({ entry }) =>
      view.wrap(`Tracking ${view.path(entry.path)} as ${category} (${formatSize(entry.size)}).`),
    );
  },
};

const forget: Command = {
  takes: '<path>',
  does: 'Stop tracking a path, and leave it alone from now on',
  details: 'That covers all that is in it, until it is gone or you track it by hand.',
  operands: [1, 1],
  run: async ({ cleaner, operands: [file = ''], view, absolute }) =>
    answer(await cleaner.forget(absolute(file)), ({ path, dropped }) => {
      const note = dropped.length > 0 ? ` Stopped tracking ${count(dropped.length, 'item')}.` : '';
      return view.wrap(`${view.path(path)} is left alone from now on.${note}`);
    }),
};

const explain: Command = {
  takes: '<path>',
  does: 'Say whether a path will be removed, when and why',
  details: 'It changes nothing, and the path need not exist.',
  operands: [1, 1],
  run: async ({ cleaner, operands: [file = ''], view, absolute }) =>
    answer(await cleaner.explain(absolute(file)), (explanation) =>
      renderExplanation(explanation, view),
    ),
};

/** The commands of the binary and the slash command, in the order of the help. */
export const COMMANDS: Record<string, Command> = {
  scan,
  status,
  'dry-run': dryRun,
  quick,
  deep,
  trash,
  restore,
  explain,
  track,
  forget,
};
