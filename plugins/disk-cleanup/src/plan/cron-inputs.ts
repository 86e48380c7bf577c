import path from 'node:path';
import { listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { Entry } from '../state/entry';

const MONITOR_BASELINE = 'monitor_last_output.txt';

/** The scheduler's output that a cron job reads at its next run, however late that is. */
export class CronInputs {
  readonly #bySessions: Set<string>;
  readonly #newest = new Map<string, string[]>();

  constructor(entries: Entry[]) {
    const written = entries.filter(
      ({ category, sessions }) => category === 'cron-output' && sessions?.length,
    );
    this.#bySessions = new Set(written.map((entry) => entry.path));
  }

  /** `file` is the entry's real path. */
  has({ category, sessions, manual }: Entry, file: string): boolean {
    if (category !== 'cron-output' || sessions?.length || manual) return false;
    return (
      path.basename(file) === MONITOR_BASELINE || this.#newestIn(path.dirname(file)).includes(file)
    );
  }

  /** A job's newest file, and its newest `.md` file, which is the kind that the job reads. */
  #newestIn(job: string): string[] {
    let newest = this.#newest.get(job);
    if (newest) return newest;
    const files = listFolder(job)
      .filter((name) => name !== MONITOR_BASELINE)
      .map((name) => ({ file: path.join(job, name), stats: lstat(path.join(job, name)) }))
      .flatMap(({ file, stats }) =>
        stats?.isFile() && !this.#bySessions.has(file) ? { file, at: stats.mtimeMs } : [],
      )
      .sort((a, b) => b.at - a.at || (a.file < b.file ? 1 : -1))
      .map(({ file }) => file);
    newest = [...files.slice(0, 1), ...files.filter((file) => file.endsWith('.md')).slice(0, 1)];
    this.#newest.set(job, newest);
    return newest;
  }
}
