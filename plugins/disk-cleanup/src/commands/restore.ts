import path from 'node:path';
import { didYouMean, isAtOrBelow, paragraphs, someOf } from '@hermes/system';
import { locate } from '../disk/paths';
import { CleanupError } from '../errors';
import type { ListedTrashItem } from '../operations/trash';
import { fileList } from './folders';
import { renderErrors, renderUncopied } from './render-cleanup';
import type { Request } from './request';
import { totalOf } from './view';

type Listed = Pick<ListedTrashItem, 'path' | 'contents'>;

const isBareName = (word: string) => path.basename(word) === word && !/^(~|\.\.?)$/.test(word);

export async function restore(request: Request<{ last?: boolean; cleanup?: string; to?: string }>) {
  const { cleaner, flags, operands, view, absolute, usageError, respond, withProgress } = request;
  if ([operands[0], flags.cleanup, flags.last].filter(Boolean).length !== 1)
    usageError('Give either names, --cleanup or --last.');
  const options = { to: flags.to && absolute(flags.to) };
  const known = operands.some(isBareName) ? pathsIn(await cleaner.trash()) : [];
  const found = operands.map((word) => findByName(word, known, request));
  const paths = found.map(({ file }) => file);
  const report = await withProgress('Restoring', () => {
    if (flags.cleanup) return cleaner.restoreCleanup(flags.cleanup, options);
    return flags.last ? cleaner.restoreLast(options) : cleaner.restore(paths, options);
  });
  const { restored, errors } = report;
  const promise = restored.some(({ isChosen }) => isChosen) ? '' : ', and left alone from now on';
  return respond(report, () =>
    paragraphs(
      fileList(view, `Restored${promise}: ${totalOf(restored)}`, restored),
      renderUncopied(report.uncopied, view),
      renderErrors(errors, view),
      errors.length > 0 && view.wrap(view.text(found.map(({ hint }) => hint).find(Boolean) ?? '')),
    ),
  );
}

/** Where each item came from, and each entry of a scratch folder that was removed whole. */
function pathsIn({ items, copies }: { items: Listed[]; copies: Listed[] }): string[] {
  const paths = [...copies, ...items].flatMap(({ path: file, contents = [] }) =>
    file === undefined ? [] : [file].concat(contents.map((name) => path.join(file, name))),
  );
  return [...new Set(paths)];
}

/** A bare name means the path in the working folder if the trash has that, and else the one item so named. */
function findByName(word: string, known: string[], { cwd, view, absolute }: Request) {
  const here = locate(word, cwd);
  if (!isBareName(word) || known.some((file) => isAtOrBelow(here, file)))
    return { file: absolute(word) };
  const matches = known.filter((file) => path.basename(file) === word);
  if (matches.length > 1) {
    const paths = matches.map((file) => view.path(file));
    const problem = `The trash has ${paths.length} items named "${word}": ${someOf(paths, 5)}.`;
    throw new CleanupError('ambiguous', problem, 'Give the path of the one that you want.');
  }
  if (matches[0] !== undefined) return { file: matches[0] };
  const names = known.map((file) => path.basename(file));
  return { file: absolute(word), hint: didYouMean(word, names) };
}
