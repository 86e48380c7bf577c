// Gathers the facts about a ledger entry, and applies the rules to them.
import type { Stats } from 'node:fs';
import path from 'node:path';
import { isBelow } from '@hermes/system';
import { identityOf } from '../disk/identity';
import { lstat } from '../disk/paths';
import { isProfileInUse, measure, measureFile, type Measurement } from '../guard/measure';
import { isEdited, parseTimestamp, type Entry } from '../state/entry';
import { scratchFolderOf } from '../state/layout';
import { countsAsRunning, type Phase, type SessionRecord } from '../state/sessions';
import { skipsTrash, type PlanContext } from './context';
import { CronInputs } from './cron-inputs';
import { SchedulerOutput } from './scheduler-output';
import {
  describeSession,
  drop,
  GONE,
  IN_USE,
  isRemovable,
  keep,
  unexaminable,
  unmeasured,
  type Candidate,
  type Decision,
  type Item,
} from './item';
import { decide, goesUnasked, type Facts } from './rules';

const HOUR_MS = 3_600_000;

/** Judges the entries of one ledger. */
export class EntryJudge {
  readonly #sessions = new Map<string, { record?: SessionRecord; phase: Phase }>();
  readonly #cronInputs: CronInputs;
  readonly #schedulerOutput = new SchedulerOutput();
  readonly #handedOver = new Map<string, Set<string>>();
  #newestResearch = new Set<string>();

  constructor(
    private readonly context: PlanContext,
    private readonly entries: Entry[],
  ) {
    this.#cronInputs = new CronInputs(entries);
  }

  /** Finds the newest research among the items that still exist. Call it before `judge`. */
  async rankResearch(): Promise<void> {
    const { slice, settings, store } = this.context;
    const entries = this.entries.filter(({ category }) => category === 'research');
    // Ages can be compared only if they are all taken at the same time.
    const now = store.now();
    const items: Item[] = [];
    for await (const entry of slice.each(entries)) items.push(await this.#itemFor(entry, now));
    const newest = items
      .filter(({ action }) => action === 'keep' || action === 'confirm')
      .sort((a, b) => a.ageMs - b.ageMs)
      .slice(0, settings.keep_newest_research);
    this.#newestResearch = new Set(newest.map((item) => item.path));
  }

  async judge(entry: Entry): Promise<Candidate> {
    const item = await this.#itemFor(entry);
    const owners = entry.sessions ?? [];
    const canReturn = item.action === 'remove' && entry.category === 'test';
    return {
      item,
      entry,
      owners,
      returnsTo: canReturn ? owners.filter((id) => this.#session(id).phase !== 'running') : [],
      prepareLastCheck: () => this.#prepareLastCheck(entry, item),
    };
  }

  /** Discards what has been read of folders and sessions. */
  expire(): void {
    this.context.guard.expire();
    this.#sessions.clear();
  }

  #expireIfStale(): void {
    if (this.context.guard.expireIfStale()) this.#sessions.clear();
  }

  async #itemFor(entry: Entry, now?: number): Promise<Item> {
    const { guard, slice, openFiles, changedOriginals } = this.context;
    const file = guard.roots.realPath(entry.path);
    try {
      const stats = this.#examine(entry, file);
      if ('action' in stats) return stats;
      const measured = await measure(file, stats, slice, guard);
      const item = this.#decide(entry, file, stats, measured, now);
      const copied = isRemovable(item) && entry.originals;
      const onlyCopy = copied && (await changedOriginals.describeFirst(copied));
      if (onlyCopy) return { ...item, ...drop('only-copy', onlyCopy) };
      if (isRemovable(item)) await openFiles.refresh(slice);
      return this.#unlessOpen(item);
    } catch (error) {
      return unexaminable(file, entry.category, error);
    }
  }

  async #prepareLastCheck(entry: Entry, { path: file, isFolder }: Item): Promise<() => Item> {
    const { openFiles, slice } = this.context;
    this.#expireIfStale();
    const folder = isFolder ? await this.#itemFor(entry) : undefined;
    await openFiles.refresh(slice);
    return () => {
      this.#expireIfStale();
      try {
        const stats = this.#examine(entry, file);
        if ('action' in stats) return stats;
        return this.#unlessOpen(folder ?? this.#decide(entry, file, stats, measureFile(stats)));
      } catch (error) {
        return unexaminable(file, entry.category, error);
      }
    };
  }

  #unlessOpen(item: Item): Item {
    return isRemovable(item) && this.context.openFiles.has(item.path)
      ? { ...item, ...IN_USE }
      : item;
  }

  /** Returns the stats of what the entry tracks, or else the item that drops the entry. */
  #examine(entry: Entry, file: string): Stats | Item {
    const forbidden = this.#forbidden(entry, file, false);
    const stats = forbidden ? undefined : lstat(file);
    if (!stats) return unmeasured(file, entry.category, forbidden ?? GONE);
    const mismatch = this.#mismatch(entry, file, stats);
    return mismatch ? unmeasured(file, entry.category, mismatch) : stats;
  }

  /** An entry does not permit a removal by itself, so the guard is asked every time. */
  #forbidden(entry: Entry, file: string, isFolder: boolean): Decision | undefined {
    const { guard } = this.context;
    const scratch = entry.manual ? undefined : scratchFolderOf(file);
    // A hook of version 0.1 tracks single files there, and does not know which of them a reply named.
    if (scratch && guard.roots.containing(scratch) !== scratch)
      return drop('scratch', 'it goes or stays with its scratch folder');
    const { zone, rule, reason } = guard.check(file, { isFolder });
    const isAllowed = zone === 'scratch' || (zone === 'work' && entry.manual && entry.identity);
    return isAllowed ? undefined : drop(rule, reason);
  }

  #mismatch(entry: Entry, file: string, stats: Stats): Decision | undefined {
    if (entry.identity !== undefined && entry.identity !== identityOf(stats))
      return drop('replaced', 'someone replaced it');
    if (stats.isDirectory()) return this.#forbidden(entry, file, true);
    if (!stats.isFile()) return drop('not-a-file', 'it is not a regular file');
    if (goesUnasked(entry.category) && isEdited(entry, stats.mtimeMs))
      return drop('edited', "it was changed outside the agent's calls");
    if (entry.sessions?.some((id) => this.#handedOverBy(id).has(file)))
      return drop('named-in-reply', 'the agent named it in a reply');
    // Earlier releases adopted every file in cron/output.
    const isAdopted =
      entry.category === 'cron-output' && entry.identity && !entry.sessions && !entry.manual;
    return isAdopted && !this.#schedulerOutput.has(file)
      ? drop('untracked', "it is not the scheduler's output")
      : undefined;
  }

  #handedOverBy(id: string): Set<string> {
    let files = this.#handedOver.get(id);
    if (!files)
      this.#handedOver.set(
        id,
        (files = new Set(this.context.store.histories.read(id)?.handedOver)),
      );
    return files;
  }

  #decide(
    entry: Entry,
    file: string,
    stats: Stats,
    { size, modified, obstacle }: Measurement,
    now = this.context.store.now(),
  ): Item {
    const { category } = entry;
    const { settings, options } = this.context;
    const trackedAt = parseTimestamp(entry.timestamp);
    const isFolder = stats.isDirectory();
    const isChanged = isEdited(entry, modified);
    // A change that set the modification time back shows in the change time.
    const changedAt = modified > (entry.modified ?? 0) ? modified : stats.ctimeMs;
    const since = isChanged ? Math.max(trackedAt, changedAt) : trackedAt;

    // A folder is removed as a whole, so it also waits for the owners of what is in it.
    const inside = isFolder ? this.entries.filter((other) => isBelow(file, other.path)) : [];
    const owners = inside.flatMap(({ sessions = [] }) => sessions).concat(entry.sessions ?? []);
    const heldBy = options.allSessions
      ? undefined
      : owners.find((id) => countsAsRunning(this.#session(id).phase, now - trackedAt));
    const holdsResearch =
      category !== 'research' && inside.some((other) => other.category === 'research');
    const facts: Facts = {
      category,
      size,
      since,
      now,
      heldBy,
      isInUse: isFolder && isProfileInUse(file),
      isCronInput: !isFolder && this.#cronInputs.has(entry, file),
      isAmongNewest: category === 'research' && this.#newestResearch.has(file),
      reasonToConfirm: holdsResearch
        ? { rule: 'holds-research', reason: 'it holds research' }
        : this.#reasonToConfirmPythonEntry(entry, file, stats),
    };
    const decision = obstacle ? keep('holds-protected', obstacle) : decide(facts, settings);
    const isHeld = heldBy !== undefined && decision.rule === 'session-running';
    return {
      path: file,
      category,
      size,
      ...decision,
      ...(isHeld && describeSession(heldBy, this.#session(heldBy).record)),
      isFolder,
      ageMs: now - since,
      forGood: skipsTrash(this.context, size),
      version: `${entry.identity ?? identityOf(stats)}:${size}:${modified}`,
    };
  }

  /** The Python Hermes also tracks paths that a command only mentions. Its entries have no identity. */
  #reasonToConfirmPythonEntry(entry: Entry, file: string, stats: Stats): Facts['reasonToConfirm'] {
    if (entry.identity !== undefined) return undefined;
    const [rule, by] = ['python-entry', 'tracked by the Python Hermes'] as const;
    if (stats.isDirectory()) return { rule, reason: `a folder ${by}` };
    if (isBelow(path.join(this.context.guard.roots.home, 'cache'), file))
      return { rule, reason: `in the cache, and ${by}` };
    const wasOld = stats.mtimeMs < parseTimestamp(entry.timestamp) - HOUR_MS;
    return wasOld ? { rule, reason: `already old when ${by}` } : undefined;
  }

  #session(id: string): { record?: SessionRecord; phase: Phase } {
    let session = this.#sessions.get(id);
    if (!session) {
      const { sessions } = this.context.store;
      const record = sessions.read(id);
      this.#sessions.set(id, (session = { record, phase: sessions.phaseOf(record) }));
    }
    return session;
  }
}
