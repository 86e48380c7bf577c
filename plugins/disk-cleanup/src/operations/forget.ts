import { isAtOrBelow } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import type { Guard } from '../guard/guard';
import type { Store } from '../state/store';
import { reject } from './track';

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
      if (!paths.some((each) => roots.containing(each)))
        reject(
          store.log,
          'forget',
          file,
          guard.checkPlace(file).reason,
          'Nothing there is ever removed.',
        );
      if (!lstat(file))
        reject(
          store.log,
          'forget',
          file,
          'it does not exist and is not tracked',
          'Check the path.',
        );
    }
    // This is saved first, so that even the ledger's backup cannot get the path removed.
    for (const each of paths) forgotten.add(each);
    await forgotten.save();
    await ledger.save(new Map(dropped.map((tracked) => [tracked, undefined])), lock);
    store.log.add(`FORGOT: ${file} (${dropped.length} entries)`);
    return dropped;
  });
}
