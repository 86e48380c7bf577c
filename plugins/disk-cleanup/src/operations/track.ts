import { fileError } from '@hermes/config';
import { HermesError } from '@hermes/plugin-api';
import { identityOf } from '../disk/identity';
import { Pace } from '../disk/pace';
import { isAtOrBelow, lstat, realFolder } from '../disk/paths';
import { Guard } from '../guard/guard';
import { trackedLine } from '../observe/record-findings';
import { measure } from '../guard/measure';
import type { Run } from '../run';
import { CATEGORIES, formatTimestamp, isCategory, type Entry } from '../state/entry';

function reject(
  run: Run,
  verb: string,
  file: string,
  why: string,
  nextStep = 'It is left alone.',
): never {
  run.log.add(`REJECT: ${file} (${why})`);
  throw new HermesError('refused', `Cannot ${verb} ${file}: ${why}.`, nextStep);
}

/** Tracks a real path, whatever its name. */
export async function track(run: Run, file: string, category: string): Promise<Entry> {
  if (!isCategory(category)) {
    throw new HermesError(
      'usage',
      `"${category}" is not a category.`,
      `Use one of ${CATEGORIES.join(', ')}.`,
    );
  }
  const settings = await run.settings();
  return run.locked(async (lock) => {
    const forgotten = run.forgotten();
    forgotten.lift(file);
    const guard = await run.guard(settings, forgotten);
    let entry: Entry;
    try {
      const { zone, reason } = guard.check(file);
      if (zone === 'outside' || zone === 'state') reject(run, 'track', file, reason);
      const stats =
        lstat(file) ?? reject(run, 'track', file, 'it does not exist', 'Check the path.');
      if (!stats.isFile() && !stats.isDirectory())
        reject(run, 'track', file, 'it is a link or a special file');
      const { size, modified, obstacle } = await measure(file, stats, new Pace(), guard);
      if (obstacle) reject(run, 'track', file, obstacle, 'Track the parts that you do not want.');
      entry = {
        path: file,
        timestamp: formatTimestamp(run.now()),
        category,
        size,
        identity: identityOf(stats),
        modified,
        manual: true,
      };
    } catch (error) {
      throw fileError('track', file, error);
    }
    const ledger = run.ledger();
    await ledger.save(new Map([[file, entry]]), lock, {
      withdrawsClaim: ledger.get(file) !== undefined,
    });
    await forgotten.save();
    run.log.add(trackedLine(entry));
    return entry;
  });
}

/** Stops tracking a real path and all below it, and gives the paths of the entries that went. */
export function forget(run: Run, file: string): Promise<string[]> {
  return run.locked(async (lock) => {
    const guard = new Guard(run.roots, run.engine.env);
    const [ledger, forgotten] = [run.ledger(), run.forgotten()];
    // Files are tracked under their real paths, so forgetting a link must reach its target.
    const spellings = [...new Set([file, realFolder(file)])].filter(
      (each) => each === file || run.roots.containing(each),
    );
    const dropped = (await ledger.entries(new Pace()))
      .map((entry) => entry.path)
      .filter((tracked) => spellings.some((each) => isAtOrBelow(each, guard.respell(tracked))));
    if (dropped.length === 0) {
      if (!spellings.some((each) => run.roots.containing(each)))
        reject(
          run,
          'forget',
          file,
          guard.checkPlace(file).reason,
          'Nothing there is ever removed.',
        );
      if (!lstat(file))
        reject(run, 'forget', file, 'it does not exist and is not tracked', 'Check the path.');
    }
    // First, so that even the ledger's backup cannot bring the claim back.
    for (const each of spellings) forgotten.add(each);
    await forgotten.save();
    await ledger.save(new Map(dropped.map((tracked) => [tracked, undefined])), lock);
    run.log.add(`FORGOT: ${file} (${dropped.length} entries)`);
    return dropped;
  });
}
