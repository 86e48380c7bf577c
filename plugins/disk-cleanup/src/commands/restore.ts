import path from 'node:path';
import { isAtOrBelow } from '@hermes/system';
import { locate } from '../disk/paths';
import { CleanupError } from '../errors';
import type { ListedTrashItem } from '../operations/list-trash';
import { fileList } from './folders';
import { withProgress } from './progress';
import { renderErrors } from './render-cleanup';
import { answer, type Command, type Request } from './request';
import { didYouMean } from './suggest';
import { paragraphs, someOf, totalOf } from './view';

const isBareName = (word: string) => path.basename(word) === word && !/^(~|\.\.?)$/.test(word);

export const restore: Command = {
  takes: '(<name or path>... | --last) [--to <folder>]',
  does: 'Bring items back from the trash',
  details:
    "A bare name will do if only one item has it. A folder's path brings back all that was in it. Nothing is ever overwritten, and what comes back is left alone from then on.",
  options: {
    last: 'All that the last cleanup moved to the trash',
    'to <folder>': 'Put them in this folder, not where they were',
  },
  operands: [0, Infinity],
  async run(request) {
    const { cleaner, flags, operands, values, ui, view, absolute, misuse } = request;
    if (flags.has('last') === operands.length > 0) misuse('Give either names or --last.');
    const folder = values.get('to');
    const options = { to: folder && absolute(folder) };
    const known = operands.some(isBareName) ? pathsIn((await cleaner.trash()).items) : [];
    const found = operands.map((word) => findByName(word, known, request));
    const paths = found.map(({ file }) => file);
    const report = await withProgress(ui, 'Restoring', () =>
      flags.has('last') ? cleaner.restoreLast(options) : cleaner.restore(paths, options),
    );
    return answer(report, ({ restored, errors }) =>
      paragraphs(
        fileList(view, `Restored, and left alone from now on: ${totalOf(restored)}`, restored),
        renderErrors(errors, view),
        errors.length > 0 &&
          view.wrap(view.text(found.map(({ hint }) => hint).find(Boolean) ?? '')),
      ),
    );
  },
};

/** Where each item came from, and each entry of a scratch folder that went whole. */
function pathsIn(items: ListedTrashItem[]): string[] {
  const paths = items.flatMap(({ path: file, contents = [] }) =>
    file === undefined ? [] : [file].concat(contents.map((name) => path.join(file, name))),
  );
  return [...new Set(paths)];
}

/** A bare name means the path in the working folder if the trash has that, and else the one item so named. */
function findByName(
  word: string,
  known: string[],
  { cwd, view, absolute }: Request,
): { file: string; hint?: string } {
  const here = locate(word, cwd);
  if (!isBareName(word) || known.some((file) => isAtOrBelow(here, file)))
    return { file: absolute(word) };
  const matches = known.filter((file) => path.basename(file) === word);
  if (matches.length > 1)
    throw new CleanupError(
      'ambiguous',
      `The trash has ${matches.length} items named "${word}": ${someOf(
        matches.map((file) => view.path(file)),
        5,
      )}.`,
      'Give the path of the one that you want.',
    );
  if (matches[0] !== undefined) return { file: matches[0] };
  const names = known.map((file) => path.basename(file));
  return { file: absolute(word), hint: didYouMean(word, names) };
}
