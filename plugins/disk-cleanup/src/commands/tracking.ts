// `track` and `forget`.
import { count, didYouMean } from '@hermes/system';
import { formatSize } from '../disk/size';
import { CATEGORIES, isCategory } from '../state/entry';
import type { Request } from './request';

export async function track({ cleaner, operands, view, absolute, usageError, respond }: Request) {
  const [file = '', category = ''] = operands;
  if (!isCategory(category)) {
    const hint = didYouMean(category, CATEGORIES) ?? `Use one of ${CATEGORIES.join(', ')}.`;
    return usageError(`There is no category "${category}". ${hint}`);
  }
  const tracked = await cleaner.track(absolute(file), category);
  const { path, size } = tracked.entry;
  return respond(tracked, () =>
    view.wrap(`Tracking ${view.path(path)} as ${category} (${formatSize(size)}).`),
  );
}

export async function forget({ cleaner, operands, view, absolute, respond }: Request) {
  const forgotten = await cleaner.forget(absolute(operands[0] ?? ''));
  const { path, dropped } = forgotten;
  const note = dropped.length > 0 ? ` Stopped tracking ${count(dropped.length, 'item')}.` : '';
  return respond(forgotten, () =>
    view.wrap(`${view.path(path)} is left alone from now on.${note}`),
  );
}
