import fs from 'node:fs';
import path from 'node:path';
import { fileError, type Lock } from '@hermes/config';
import { errorCode, errorMessage } from '@hermes/plugin-api';
import { Pace } from '../disk/pace';
import { selfAndAncestors } from '../disk/paths';
import { formatSize, totalSize } from '../disk/size';
import type { Entry } from '../state/entry';
import type { Forgotten } from '../state/forgotten';
import type { Changes, Ledger } from '../state/ledger';
import { trackedLine } from '../observe/record-findings';
import { planEmptyFolders, type Taken } from '../plan/empty-folders';
import { GONE, Planner, type Item, type PlanOptions } from '../plan/planner';
import { adoptUntracked } from '../plan/untracked';
import type { Run } from '../run';
import type { Settings } from '../state/settings';
import { overLimits, purge } from '../trash/purge';
import { Trash } from '../trash/trash';
import { Remover, type Planned } from './remover';
import { addToReport, emptyReport, type CleanupReport } from './report';
import { retireSessions } from './retire-sessions';

// One flush of the trash's record covers this many items.
const CHUNK = 2000;

/** Stands in for the lock on a disk too full for one. Files may go, but no state is written. */
export const NO_LOCK: Lock = { assertHeld: () => undefined };

export interface CleanupOptions extends PlanOptions {
  /** Stops between two items, leaving everything consistent. */
  signal?: AbortSignal;
}

export interface Plan {
  ledger: Ledger;
  forgotten: Forgotten;
  planner: Planner;
  entries: Entry[];
}

export async function openPlan(
  run: Run,
  settings: Settings,
  options: CleanupOptions = {},
): Promise<Plan> {
  const pace = new Pace(options.signal);
  // Parsing a ledger that another program wrote is the longest step that cannot be split, so it gets a turn to itself.
  await pace.rest();
  const ledger = run.ledger();
  await pace.rest();
  const forgotten = run.forgotten();
  const planner = new Planner(run, await run.guard(settings, forgotten), settings, pace, options);
  const entries = await ledger.entries(pace);
  await planner.survey(entries);
  return { ledger, forgotten, planner, entries };
}

/** One pass over the ledger. With no lock it is a dry run, and changes nothing. */
export class Cleanup {
  readonly report = emptyReport();
  readonly #changes: Changes = new Map();
  readonly #taken: Taken = { paths: new Set(), madeFolders: new Map() };
  readonly #trash: Trash;
  #hasTakenFolder = false;

  constructor(
    private readonly run: Run,
    private readonly plan: Plan,
    private readonly lock?: Lock,
  ) {
    this.#trash = new Trash(run);
  }

  /** The safe cleanup: all that needs no confirmation. */
  async quick(): Promise<CleanupReport> {
    const { run, report } = this;
    const { planner, ledger } = this.plan;
    const { pace } = planner;
    const sessions = run.sessions.all();
    const finished = sessions.filter((session) => !run.sessions.isRunning(session));

    const adopted = await adoptUntracked(run, planner, ledger, finished);
    for (const entry of adopted) this.#change(entry.path, entry, trackedLine(entry));
    const all = this.plan.entries.concat(adopted);
    // Test files first, so that a cleanup that is cut short has done what is most likely due.
    const entries = all
      .filter(({ category }) => category === 'test')
      .concat(all.filter(({ category }) => category !== 'test'));

    for (let start = 0; start < entries.length && !pace.isAborted; start += CHUNK) {
      const due: Planned[] = [];
      for (const entry of entries.slice(start, start + CHUNK)) {
        if (pace.needsRest) await pace.rest();
        const judged = planner.judge(entry);
        const item = 'then' in judged ? await judged : judged;
        if (item.action === 'remove') due.push({ entry, item });
        else this.#settle(entry, item);
      }
      await this.remove(due);
    }

    await this.#removeEmptyFolders(finished.length < sessions.length);
    if (await this.finish()) {
      const remaining = entries.filter(
        (entry) => !this.#changes.has(entry.path) || this.#changes.get(entry.path),
      );
      await retireSessions(run, planner, remaining, finished);
    }
    return report;
  }

  async remove(planned: Planned[]): Promise<void> {
    if (this.lock) {
      await new Remover(this.plan.planner, this.#trash, this.lock).removeAll(
        planned,
        (entry, item) => this.#settle(entry, item),
      );
      this.run.log.flush();
      return;
    }
    for (const { entry, item } of planned) {
      const isGone =
        this.#hasTakenFolder &&
        selfAndAncestors(item.path).some((each) => this.#taken.paths.has(each));
      this.#settle(entry, isGone ? { ...item, action: 'drop', reason: GONE } : item);
    }
  }

  /** Trims the trash and writes the ledger. Tells whether all was done and recorded. */
  async finish(): Promise<boolean> {
    const { run, report, lock } = this;
    const { planner, ledger, forgotten } = this.plan;
    report.complete = !planner.pace.isAborted;
    // Space is freed before anything is written, so that this works on a full disk.
    if (report.complete)
      await this.#trimTrash().catch((error: unknown) => run.warn(errorMessage(error)));
    if (!lock || lock === NO_LOCK) return false;
    try {
      await ledger.save(this.#changes, lock);
      forgotten.dropGone();
      await forgotten.save();
      return report.complete;
    } catch (error) {
      report.errors.push({ path: run.stateFile('tracked.json'), message: errorMessage(error) });
      return false;
    }
  }

  #change(file: string, entry: Entry | undefined, line: string): void {
    this.#changes.set(file, entry);
    if (this.lock) this.run.log.add(line);
  }

  #settle(entry: Entry, item: Item): void {
    const { path: file, action, reason } = item;
    addToReport(this.report, item);
    if (action === 'error' && this.lock) this.run.log.add(`ERROR deleting ${file}: ${reason}`);
    if (action === 'drop')
      this.#change(
        entry.path,
        undefined,
        `${reason === GONE ? 'STALE' : 'SKIP'}: ${file} (${reason})`,
      );
    if (action !== 'remove') return;
    this.#change(
      entry.path,
      undefined,
      `DELETED: ${file} (${item.category}, ${formatSize(item.size)})`,
    );
    if (!this.lock) this.#taken.paths.add(file);
    this.#hasTakenFolder ||= item.isFolder;
    if (entry.made) this.#taken.madeFolders.set(path.dirname(file), entry.made);
  }

  async #removeEmptyFolders(anySessionRuns: boolean): Promise<void> {
    const { run, report } = this;
    const { planner } = this.plan;
    for (const folder of await planEmptyFolders(run, planner, this.#taken, anySessionRuns)) {
      if (planner.pace.needsRest) await planner.pace.rest();
      try {
        if (planner.guard.check(folder, { isFolder: true }).zone !== 'scratch') continue;
        if (this.lock) fs.rmdirSync(folder);
        if (this.lock) run.log.add(`DELETED: ${folder} (empty dir)`);
        report.emptyFolders.push(folder);
      } catch (error) {
        if (['ENOENT', 'ENOTEMPTY', 'EEXIST'].includes(errorCode(error) ?? '')) continue;
        report.errors.push({ path: folder, message: fileError('remove', folder, error).message });
      }
    }
  }

  async #trimTrash(): Promise<void> {
    const { settings, pace } = this.plan.planner;
    const fresh = this.report.removed.filter(({ forGood }) => !forGood);
    const leaving = overLimits(await this.#trash.list(pace), fresh, settings.trash, this.run.now());
    this.report.purged = { count: leaving.length, size: totalSize(leaving) };
    if (!this.lock) {
      this.report.freedBytes += this.report.purged.size;
      return;
    }
    const { freedBytes, errors } = await purge(this.run, leaving, pace);
    this.report.freedBytes += freedBytes;
    this.report.errors = this.report.errors.concat(errors);
    const unused = fresh.length === 0 ? (this.#trash.currentBatch ?? []) : [];
    this.#trash.tidy(new Set(leaving.map(({ batch }) => batch).concat(unused)));
  }
}
