import fs from 'node:fs';
import path from 'node:path';
import type { Awaitable } from '@hermes/plugin-api';
import { fileError, hasErrorCode } from '@hermes/system';
import type { Removal } from '../state/history';
import { selfAndAncestors } from '../disk/paths';
import { formatSize, totalSize } from '../disk/size';
import { rethrowUnexpected } from '../errors';
import { planEmptyFolders, type Removed } from '../plan/empty-folders';
import { GONE, type Item } from '../plan/item';
import type { Plan } from '../plan/plan';
import { trackedLine, type Entry } from '../state/entry';
import type { Changes } from '../state/ledger';
import type { Store } from '../state/store';
import { overLimits, purge } from '../trash/purge';
import { Trash } from '../trash/trash';
import type { Mode } from './mode';
import { failure, removeItem } from './remover';
import { addToReport, emptyReport } from './report';

/** A judged item, and what is needed to remove it. */
export interface Planned {
  item: Item;
  judgeAgain: () => Awaitable<Item>;
  /** The entry that it was judged by, if it has one. */
  entry?: Entry;
  /** The ended sessions that get it back if they are resumed. */
  returnsTo?: string[];
}

type Destination = { trashPath: string } | 'permanent';

/** Carries out decisions as far as its mode allows, and keeps the report, the log and the ledger in step. */
export class Cleanup {
  readonly report = emptyReport();
  readonly #changes: Changes = new Map();
  readonly #removed: Removed = { paths: new Set(), madeFolders: new Map() };
  readonly trash: Trash;
  #done = 0;

  constructor(
    private readonly store: Store,
    private readonly plan: Plan,
    private readonly mode: Mode,
    /** Runs when the trash's record is written, before the items move. */
    private readonly onReserved?: (batch: number) => void,
  ) {
    this.trash = new Trash(store);
  }

  adopt(entry: Entry): void {
    this.#changes.set(entry.path, entry);
    this.#log(trackedLine(entry));
  }

  /** Whether an entry is still in the ledger. */
  keeps({ path: file }: Entry): boolean {
    return !this.#changes.has(file) || this.#changes.get(file) !== undefined;
  }

  /** Records how an item ended. */
  record(item: Item, entry?: Entry): void {
    const { path: file, action, rule, reason } = item;
    addToReport(this.report, item);
    this.#done++;
    this.plan.planner.options.onItem?.(this.#done);
    if (entry && (action === 'remove' || action === 'drop'))
      this.#changes.set(entry.path, undefined);
    if (action === 'error') this.#log(`ERROR deleting ${file}: ${reason}`);
    if (action === 'drop') this.#log(`${rule === 'gone' ? 'STALE' : 'SKIP'}: ${file} (${reason})`);
    if (action !== 'remove') return;
    this.#log(`DELETED: ${file} (${item.category}, ${formatSize(item.size)})`);
    if (this.mode.kind === 'dry-run') this.#removed.paths.add(file);
    if (entry?.made) this.#removed.madeFolders.set(path.dirname(file), entry.made);
  }

  /** Removes those of the items that still qualify. */
  async remove(planned: Planned[]): Promise<void> {
    const { mode } = this;
    const { planner } = this.plan;
    if (mode.kind === 'dry-run') {
      for (const { entry, item } of planned) {
        const isGone = selfAndAncestors(item.path).some((each) => this.#removed.paths.has(each));
        this.record(isGone ? { ...item, ...GONE } : item, entry);
      }
      return;
    }
    const destinations = await this.#reserve(planned);
    if (mode.kind === 'locked') {
      mode.lock.assertHeld();
      await this.#recordInHistories(destinations);
    }
    // A session that comes back from here on finds these items in its history. One that came earlier is seen now.
    planner.expire();
    for await (const [{ entry, item, judgeAgain }, destination] of planner.slice.eachUntilAborted(
      destinations,
    )) {
      this.record(await removeItem(item, judgeAgain, destination), entry);
    }
    this.store.log.flush();
  }

  /** Removes a scratch folder in which nothing is left. It was never the user's, so it is not reported. */
  removeIfEmpty(folder: string): void {
    try {
      if (this.mode.kind !== 'dry-run') fs.rmdirSync(folder);
    } catch (error) {
      if (!hasErrorCode(error, 'ENOENT', 'ENOTEMPTY', 'EEXIST'))
        this.#fail('remove', folder, error);
    }
  }

  async removeEmptyFolders(): Promise<void> {
    const { planner } = this.plan;
    const log = this.mode.kind === 'dry-run' ? undefined : this.store.log;
    const folders = await planEmptyFolders(planner, this.#removed, log);
    for await (const folder of planner.slice.each(folders)) {
      try {
        planner.guard.expireIfStale();
        if (planner.guard.check(folder, { isFolder: true }).zone !== 'scratch') continue;
        if (this.mode.kind !== 'dry-run') fs.rmdirSync(folder);
        this.#log(`DELETED: ${folder} (empty dir)`);
        this.report.emptyFolders.push(folder);
      } catch (error) {
        if (!hasErrorCode(error, 'ENOENT', 'ENOTEMPTY', 'EEXIST'))
          this.#fail('remove', folder, error);
      }
    }
  }

  /** Trims the trash and writes the ledger. Tells whether all was done and recorded. */
  async finish({ trimsTrash = true } = {}): Promise<boolean> {
    const { store, report, mode } = this;
    const { planner, ledger, forgotten } = this.plan;
    // Space is freed before anything is written, so that this works on a full disk.
    if (trimsTrash && !planner.slice.isAborted)
      await this.#trimTrash().catch((error: unknown) =>
        store.log.warnOf(error, 'trim', store.file('trash')),
      );
    if (this.trash.currentBatch !== undefined) report.batch = this.trash.currentBatch;
    report.complete = !planner.slice.isAborted;
    if (mode.kind !== 'locked') return false;
    try {
      await ledger.save(this.#changes, mode.lock);
      forgotten.dropGone();
      await forgotten.save();
      return report.complete;
    } catch (error) {
      this.#fail('write', store.file('tracked.json'), error);
      return false;
    }
  }

  /** Gives each item its destination. Those that the trash cannot take are recorded as failed. */
  async #reserve(planned: Planned[]): Promise<[Planned, Destination][]> {
    const toTrash = planned.filter(({ item }) => !item.forGood);
    const permanent = planned
      .filter(({ item }) => item.forGood)
      .map((each): [Planned, 'permanent'] => [each, 'permanent']);
    try {
      const reserved = await this.trash.reserve(toTrash);
      if (this.trash.currentBatch !== undefined) this.onReserved?.(this.trash.currentBatch);
      return [...permanent, ...reserved];
    } catch (error) {
      for (const { entry, item } of toTrash) this.record(failure(item, error), entry);
      return permanent;
    }
  }

  async #recordInHistories(destinations: [Planned, Destination][]): Promise<void> {
    const { slice } = this.plan.planner;
    const bySession = new Map<string, Removal[]>();
    for (const [{ item, entry, returnsTo = [] }, destination] of destinations) {
      const storedAt = destination === 'permanent' ? undefined : destination.trashPath;
      for (const id of returnsTo) {
        if (!bySession.has(id)) bySession.set(id, []);
        bySession.get(id)?.push({ path: item.path, storedAt, entry });
      }
    }
    for await (const [id, items] of slice.each(bySession)) {
      try {
        this.store.histories.add(id, { type: 'removed', items });
      } catch (error) {
        // `quick --permanent` must still free space on a full disk.
        this.store.log.warnOf(error, 'write to', this.store.file('history'));
      }
    }
  }

  async #trimTrash(): Promise<void> {
    const { report, store } = this;
    const { settings, slice } = this.plan.planner;
    const fresh = report.removed.filter(({ forGood }) => !forGood);
    const leaving = await overLimits(this.trash, fresh, settings.trash, store.now(), slice);
    const { count, freedBytes, errors } =
      this.mode.kind === 'dry-run'
        ? { count: leaving.length, freedBytes: totalSize(leaving), errors: [] }
        : await purge(leaving, slice, store.log);
    report.purged = { count, size: freedBytes };
    report.freedBytes += freedBytes;
    report.errors = report.errors.concat(errors);
    if (this.mode.kind === 'dry-run') return;
    this.trash.dropEmptyBatches(
      new Set(leaving.map(({ batch }) => batch).concat(this.trash.currentBatch ?? [])),
    );
  }

  #log(line: string): void {
    if (this.mode.kind !== 'dry-run') this.store.log.add(line);
  }

  #fail(action: string, file: string, error: unknown): void {
    rethrowUnexpected(error);
    this.report.errors.push({ path: file, message: fileError(action, file, error).message });
  }
}
