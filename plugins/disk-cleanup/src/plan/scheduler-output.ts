import path from 'node:path';
import { listFolder } from '@hermes/system';

/** The scheduler names a run's output by its time, as in `2026-01-31_08-00-00.md`. */
const DATED = /^\d{4}-\d\d-\d\d[\d_T-]*\.md$/;

/** Tells the scheduler's files below `cron/output` from what a person or a job saved beside them. */
export class SchedulerOutput {
  readonly #hasDatedRuns = new Map<string, boolean>();

  /** Where a job's runs are not named by their time, any Markdown file in its folder is one. */
  has(file: string): boolean {
    const job = path.dirname(file);
    if (!file.endsWith('.md') || !path.dirname(job).endsWith(path.join('cron', 'output')))
      return false;
    if (DATED.test(path.basename(file))) return true;
    if (!this.#hasDatedRuns.has(job))
      this.#hasDatedRuns.set(
        job,
        listFolder(job).some((name) => DATED.test(name)),
      );
    return !this.#hasDatedRuns.get(job);
  }
}
