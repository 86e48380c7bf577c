import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, selfAndAncestors } from '@hermes/system';
import { sizeInLog, totalSize } from '../disk/size';
import { rethrowUnexpected, writeError } from '../errors';
import { planEmptyFolders, type Removed } from '../plan/empty-folders';
import { GONE, type Candidate, type Item } from '../plan/item';
import type { Plan } from '../plan/plan';
import { trackedLine, type Entry } from '../state/entry';
import type { Removal } from '../state/history';
import type { Changes } from '../state/ledger';
import { overLimits, purge } from '../trash/purge';
import { Trash } from '../trash/trash';
import { isWanted } from './keep-wanted';
import type { Mode } from './mode';
import { removeItem, type Destination } from './remover';
import { addToReport, emptyReport } from './report';

// One flush of the trash's record covers this many items. More would outlive V8's young generation,
// and pile up as garbage.
const CHUNK = 500;
const GONE_OR_FILLED = ['ENOENT', 'ENOTEMPTY', 'EEXIST'];

/** Carries out a plan's decisions as far as the mode allows, and keeps the report, the log and the ledger in step. */
export class Executor {
  readonly report = emptyReport();
  readonly trash: Trash;
  /** The test files, scratch entries and wanted files that stayed, each with the sessions that it belongs to. */
  readonly stayed: Pick<Candidate, 'item' | 'owners'>[] = [];
  readonly #changes: Changes = new Map();
  readonly #removed: Removed = { paths: new Set(), madeFolders: new Map() };
  #done = 0;

  constructor(
    private readonly plan: Plan,
    private readonly mode: Mode,
    /** Runs when the trash's record is written, before the items move. */
    private readonly onReserved?: (batch: number) => void,
  ) {
    this.trash = new Trash(plan.context.store);
  }

  adopt(entry: Entry): void {
    this.#changes.set(entry.path, entry);
    this.#log(trackedLine(entry));
  }

  /** Whether an entry is still in the ledger. */
  keeps({ path: file }: Entry): boolean {
    return !this.#changes.has(file) || this.#changes.get(file) !== undefined;
  }

  /** Removes the candidates that need no confirmation, and records the rest. */
  async removeDue(candidates: AsyncIterable<Candidate>): Promise<void> {
    const due: Candidate[] = [];
    for await (const candidate of candidates) {
      if (candidate.item.action !== 'remove') this.#record(candidate, candidate.item);
      else if (due.push(candidate) >= CHUNK) await this.remove(due.splice(0));
    }
    if (!this.plan.context.slice.isAborted) await this.remove(due);
  }

  /** Removes those of the candidates that pass their last check. */
  async remove(candidates: Candidate[]): Promise<void> {
    const { mode } = this;
    const { slice, store } = this.plan.context;
    if (mode.kind === 'dry-run') {
      for (const candidate of candidates) {
        const { item } = candidate;
        const isGone = selfAndAncestors(item.path).some((each) => this.#removed.paths.has(each));
        this.#record(candidate, isGone ? { ...item, ...GONE } : item);
      }
      return;
    }
    const destinations = await this.#reserve(candidates);
    if (mode.kind === 'locked') {
      mode.lock.assertHeld();
      await this.#recordInHistories(destinations);
    }
    // Read the sessions again, in case one resumed since planning. A later resume restores from the
    // history that was just written.
    this.plan.expire();
    for await (const [candidate, destination] of slice.eachUntilAborted(destinations))
      this.#record(candidate, await removeItem(candidate, destination));
    store.log.flush();
  }

  /** Removes a scratch folder if it is empty. It was never the user's, so it is not reported. */
  removeIfEmpty(folder: string): void {
    try {
      if (this.mode.kind !== 'dry-run') fs.rmdirSync(folder);
    } catch (error) {
      if (!hasErrorCode(error, ...GONE_OR_FILLED)) this.#fail('remove', folder, error);
    }
  }

  async removeEmptyFolders(): Promise<void> {
    const { guard, slice, store } = this.plan.context;
    const log = this.mode.kind === 'dry-run' ? undefined : store.log;
    const folders = await planEmptyFolders(this.plan.context, this.#removed, log);
    for await (const folder of slice.each(folders)) {
      try {
        guard.expireIfStale();
        if (guard.check(folder, { isFolder: true }).zone !== 'scratch') continue;
        if (this.mode.kind !== 'dry-run') fs.rmdirSync(folder);
        this.#log(`DELETED: ${folder} (empty dir)`);
        this.report.emptyFolders.push(folder);
      } catch (error) {
        if (!hasErrorCode(error, ...GONE_OR_FILLED)) this.#fail('remove', folder, error);
      }
    }
  }

  /** Trims the trash and writes the ledger. Returns whether all was done and recorded. */
  async finish({ trimsTrash = true } = {}): Promise<boolean> {
    const { report, mode } = this;
    const { forgotten } = this.plan;
    const { ledger, slice, store } = this.plan.context;
    // Space is freed before anything is written, so that this works on a full disk.
    if (trimsTrash && !slice.isAborted)
      await this.#trimTrash().catch((error: unknown) =>
        store.log.warnOf(error, 'trim', store.file('trash')),
      );
    const { current } = this.trash;
    if (current) Object.assign(report, { batch: current.number, cleanup: current.id });
    report.complete = !slice.isAborted;
    if (mode.kind !== 'locked') return false;
    // The next cleanup must still find the wanted files that this one had no time to copy.
    for (const { item } of slice.isAborted ? this.stayed : [])
      if (item.action === 'drop') this.#changes.delete(item.path);
    try {
      // This comes first, so that a crash cannot leave a wanted file to be adopted again.
      await forgotten.save();
      await ledger.save(this.#changes, mode.lock);
      forgotten.dropGone();
      await forgotten.save();
      return report.complete;
    } catch (error) {
      this.#fail('write', store.file('tracked.json'), error);
      return false;
    }
  }

  /** Records what became of a candidate. */
  #record({ entry, owners }: Candidate, item: Item): void {
    const { path: file, action, rule, reason } = item;
    addToReport(this.report, item);
    this.#done++;
    this.plan.context.options.onItem?.(this.#done);
    if (isWanted(item) || (item.category === 'test' && (action === 'keep' || action === 'confirm')))
      this.stayed.push({ item, owners });
    if (entry && (action === 'remove' || action === 'drop'))
      this.#changes.set(entry.path, undefined);
    if (
      entry &&
      action === 'drop' &&
      isWanted(item) &&
      rule !== 'protected' &&
      rule !== 'forgotten'
    )
      this.plan.forgotten.preventAdoption(entry);
    if (action === 'error') this.#log(`ERROR deleting ${file}: ${reason}`);
    if (action === 'drop') this.#log(`${rule === 'gone' ? 'STALE' : 'SKIP'}: ${file} (${reason})`);
    if (action !== 'remove') return;
    this.#log(`DELETED: ${file} (${item.category}, ${sizeInLog(item.size)})`);
    if (this.mode.kind === 'dry-run') this.#removed.paths.add(file);
    if (entry?.made) this.#removed.madeFolders.set(path.dirname(file), entry.made);
  }

  async #reserve(candidates: Candidate[]): Promise<[Candidate, Destination][]> {
    const { guard, slice, store } = this.plan.context;
    const toTrash = candidates.filter(({ item }) => !item.forGood);
    const permanent = candidates
      .filter(({ item }) => item.forGood)
      .map((each): [Candidate, 'permanent'] => [each, 'permanent']);
    const reserved = await this.trash.reserve(toTrash, guard.roots, slice);
    try {
      if (this.trash.current) this.onReserved?.(this.trash.current.number);
    } catch (error) {
      store.log.warnOf(error, 'write to', store.folder);
    }
    return [...permanent, ...reserved];
  }

  async #recordInHistories(destinations: [Candidate, Destination][]): Promise<void> {
    const { slice, store } = this.plan.context;
    const bySession = new Map<string, Removal[]>();
    for (const [{ item, entry, returnsTo }, destination] of destinations) {
      if (destination !== 'permanent' && 'error' in destination) continue;
      const storedAt = destination === 'permanent' ? undefined : destination.trashPath;
      for (const id of returnsTo) {
        if (!bySession.has(id)) bySession.set(id, []);
        bySession.get(id)?.push({ path: item.path, storedAt, entry });
      }
    }
    for await (const [id, items] of slice.each(bySession)) {
      try {
        store.histories.add(id, { type: 'removed', items });
      } catch (error) {
        // `quick --permanent` must still free space on a full disk.
        store.log.warnOf(error, 'write to', store.file('history'));
      }
    }
  }

  async #trimTrash(): Promise<void> {
    const { report } = this;
    const { settings, slice, store } = this.plan.context;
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
    await this.trash.dropSpentBatches(leaving);
  }

  #log(line: string): void {
    if (this.mode.kind !== 'dry-run') this.plan.context.store.log.add(line);
  }

  #fail(action: string, file: string, error: unknown): void {
    rethrowUnexpected(error);
    this.report.errors.push({ path: file, message: writeError(action, file, error).message });
  }
}
