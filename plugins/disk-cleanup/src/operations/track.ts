import { fileError, isAtOrBelow } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import { CleanupError, rethrowUnexpected } from '../errors';
import type { Guard } from '../guard/guard';
import { measure } from '../guard/measure';
import type { Policy } from '../guard/policy';
import type { AuditLog } from '../state/audit-log';
import { CATEGORIES, entryFor, isCategory, trackedLine, type Entry } from '../state/entry';
import type { Store } from '../state/store';

/** Logs and throws a command's refusal of a path. */
function reject(
  log: AuditLog,
  verb: string,
  file: string,
  why: string,
  nextStep = 'It is left alone.',
): never {
  log.add(`REJECT: ${file} (${why})`);
  throw new CleanupError('refused', `Cannot ${verb} ${file}: ${why}.`, nextStep);
}

/** Tracks a real path, whatever its name. */
export async function track(
  store: Store,
  policy: Policy,
  file: string,
  category: string,
): Promise<Entry> {
  if (!isCategory(category))
    throw new CleanupError(
      'usage',
      `"${category}" is not a category.`,
      `Use one of ${CATEGORIES.join(', ')}.`,
    );
  const settings = await policy.settings();
  return store.locked(async (lock) => {
    const [ledger, forgotten] = [store.readLedger(), store.readForgotten()];
    forgotten.exempt(file);
    const guard = await policy.guard(settings, forgotten);
    const { stats, size, modified } = await examine(file, guard, store.log);
    const entry = { ...entryFor(file, category, stats, store.now()), size, modified, manual: true };
    await ledger.save(new Map([[file, entry]]), lock, {
      replacesEntry: ledger.get(file) !== undefined,
    });
    await forgotten.save();
    store.log.add(trackedLine(entry));
    return entry;
  });
}

async function examine(file: string, guard: Guard, log: AuditLog) {
  try {
    const { zone, reason } = guard.check(file);
    if (zone === 'outside' || zone === 'state') reject(log, 'track', file, reason);
    const stats = lstat(file) ?? reject(log, 'track', file, 'it does not exist', 'Check the path.');
    if (!stats.isFile() && !stats.isDirectory())
      reject(log, 'track', file, 'it is a link or a special file');
    const { size, modified, obstacle } = await measure(file, stats, new TimeSlice(), guard);
    if (obstacle) reject(log, 'track', file, obstacle, 'Track the parts that you do not want.');
    return { stats, size, modified };
  } catch (error) {
    rethrowUnexpected(error);
    throw fileError('track', file, error);
  }
}

/** Stops tracking a real path and all below it, and returns the paths of the entries that went. */
export function forget(store: Store, guard: Guard, file: string): Promise<string[]> {
  const { roots } = guard;
  return store.locked(async (lock) => {
    const [ledger, forgotten] = [store.readLedger(), store.readForgotten()];
    // Files are tracked under their real paths, so forgetting a link must reach its target.
    const paths = [...new Set([file, realFolder(file)])].filter(
      (each) => each === file || roots.containing(each),
    );
    const dropped = (await ledger.entries(new TimeSlice()))
      .map((entry) => entry.path)
      .filter((tracked) => paths.some((each) => isAtOrBelow(each, roots.realPath(tracked))));
    if (dropped.length === 0) {
      const refuse = (why: string, next: string) => reject(store.log, 'forget', file, why, next);
      if (!paths.some((each) => roots.containing(each)))
        refuse(guard.checkPlace(file).reason, 'Nothing there is ever removed.');
      if (!lstat(file)) refuse('it does not exist and is not tracked', 'Check the path.');
    }
    // This is saved first, so that even the ledger's backup cannot get the path removed.
    for (const each of paths) forgotten.add(each);
    await forgotten.save();
    await ledger.save(new Map(dropped.map((tracked) => [tracked, undefined])), lock);
    store.log.add(`FORGOT: ${file} (${dropped.length} entries)`);
    return dropped;
  });
}
