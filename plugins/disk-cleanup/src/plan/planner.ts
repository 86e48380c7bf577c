import type { Stats } from 'node:fs';
import path from 'node:path';
import { fileError } from '@hermes/config';
import { identityOf } from '../disk/identity';
import type { TimeSlice } from '../disk/time-slice';
import { isBelow, lstat } from '../disk/paths';
import { MB } from '../disk/size';
import type { Guard } from '../guard/guard';
import { parseTimestamp, type Entry } from '../state/entry';
import { SESSION_IDLE_MS, type Sessions } from '../state/sessions';
import { rethrowUnexpected } from '../errors';
import type { Settings } from '../state/settings';
import { isProfileInUse, measure, type Measurement } from '../guard/measure';
import { GONE, unmeasured, type Decision, type Item } from './item';
import { decide, keep, type Facts } from './rules';

const HOUR_MS = 3_600_000;
const TRASH_ITEM_LIMIT_MB = 500;

export interface CleanupOptions {
  /** Treat every session as over. */
  allSessions?: boolean;
  /** Skip the trash. */
  permanent?: boolean;
  /** Stops between two items, leaving everything consistent. */
  signal?: AbortSignal;
}

/** Judges entries for `dry-run`, `quick` and `deep`, and again just before each removal. */
export class Planner {
  readonly #sessionStates = new Map<string, 'running' | 'over' | 'unknown'>();
  #entries: Entry[] = [];
  #newestResearch = new Set<string>();

  constructor(
    readonly sessions: Sessions,
    readonly guard: Guard,
    readonly settings: Settings,
    readonly now: () => number,
    readonly slice: TimeSlice,
    private readonly options: CleanupOptions = {},
  ) {}

  /** Takes in the whole ledger. Research is ranked among the items that are really there. */
  async load(entries: Entry[]): Promise<void> {
    this.#entries = entries;
    const research: Item[] = [];
    for (const entry of entries) {
      if (entry.category !== 'research') continue;
      if (this.slice.isUsedUp) await this.slice.yield();
      research.push(await this.judge(entry));
    }
    const newest = research
      .filter(({ action }) => action === 'keep' || action === 'confirm')
      .sort((a, b) => a.ageMs - b.ageMs)
      .slice(0, this.settings.keep_newest_research);
    this.#newestResearch = new Set(newest.map((item) => item.path));
  }

  /** Forgets what it has read of folders and sessions. */
  expire(): void {
    this.guard.expire();
    this.#sessionStates.clear();
  }

  /** The last check before a removal. */
  judgeAgain(entry: Entry): Item | Promise<Item> {
    if (this.guard.expireIfStale()) this.#sessionStates.clear();
    return this.judge(entry);
  }

  /** Synchronous for a file, so that nothing in this process runs between a check and a removal. */
  judge(entry: Entry): Item | Promise<Item> {
    const file = this.guard.roots.realPath(entry.path);
    const fail = (error: unknown) => {
      rethrowUnexpected(error);
      const reason = fileError('examine', file, error).message;
      return unmeasured(file, entry.category, { action: 'error', rule: 'error', reason });
    };
    try {
      const forbidden = this.#forbidden(entry, file, false);
      const stats = forbidden ? undefined : lstat(file);
      if (!stats) return unmeasured(file, entry.category, forbidden ?? GONE);
      const mismatch = this.#mismatch(entry, file, stats);
      if (mismatch) return unmeasured(file, entry.category, mismatch);
      if (stats.isFile())
        return this.#decide(entry, file, stats, { size: stats.size, modified: stats.mtimeMs });
      return measure(file, stats, this.slice, this.guard)
        .then((measured) => this.#decide(entry, file, stats, measured))
        .catch(fail);
    } catch (error) {
      return fail(error);
    }
  }

  /** An entry is a claim, not a permission, so the guard is asked every time. */
  #forbidden(entry: Entry, file: string, isFolder: boolean): Decision | undefined {
    const { zone, rule, reason } = this.guard.check(file, { isFolder });
    const isAllowed = zone === 'scratch' || (zone === 'work' && entry.manual && entry.identity);
    return isAllowed ? undefined : { action: 'drop', rule, reason };
  }

  #mismatch(entry: Entry, file: string, stats: Stats): Decision | undefined {
    if (entry.identity !== undefined && entry.identity !== identityOf(stats))
      return { action: 'drop', rule: 'replaced', reason: 'someone replaced it' };
    if (stats.isDirectory()) return this.#forbidden(entry, file, true);
    return stats.isFile()
      ? undefined
      : { action: 'drop', rule: 'not-a-file', reason: 'it is not a regular file' };
  }

  #decide(
    entry: Entry,
    file: string,
    stats: Stats,
    { size, modified, obstacle }: Measurement,
  ): Item {
    const { category } = entry;
    const { settings } = this;
    const now = this.now();
    const trackedAt = parseTimestamp(entry.timestamp);
    const isFolder = stats.isDirectory();
    const isChanged = entry.modified !== undefined && modified !== entry.modified;
    // A change that set the modification time back shows in the change time.
    const changedAt = modified > (entry.modified ?? 0) ? modified : stats.ctimeMs;
    const since = isChanged ? Math.max(trackedAt, changedAt) : trackedAt;

    // A folder goes as a whole, so the claims on what is in it hold for it too.
    const inside = isFolder ? this.#entries.filter((other) => isBelow(file, other.path)) : [];
    const claims = inside.flatMap(({ sessions = [] }) => sessions).concat(entry.sessions ?? []);
    const holdsResearch =
      category !== 'research' && inside.some((other) => other.category === 'research');
    const pythonDoubt =
      entry.identity === undefined ? this.#doubtOfOriginal(file, stats, trackedAt) : undefined;
    const facts: Facts = {
      category,
      size,
      since,
      now,
      heldBy: this.options.allSessions
        ? undefined
        : claims.find((id) => this.#isRunning(id, now - trackedAt)),
      isInUse: isFolder && isProfileInUse(file),
      isAmongNewest: category === 'research' && this.#newestResearch.has(file),
      doubt: holdsResearch
        ? { rule: 'holds-research', reason: 'it holds research' }
        : pythonDoubt === undefined
          ? undefined
          : { rule: 'python-entry', reason: pythonDoubt },
    };
    // Whatever may go unasked must fit in the trash, so its limit rises with large_file_mb.
    const isTooLarge = size > Math.max(TRASH_ITEM_LIMIT_MB, settings.large_file_mb) * MB;
    return {
      path: file,
      category,
      size,
      ...(obstacle ? keep('holds-protected', obstacle) : decide(facts, settings)),
      isFolder,
      ageMs: now - since,
      forGood: isTooLarge || !settings.trash.enabled || this.options.permanent === true,
      version: `${entry.identity ?? identityOf(stats)}:${size}:${modified}`,
    };
  }

  /** The Python original also tracks what a command merely mentions. */
  #doubtOfOriginal(file: string, stats: Stats, trackedAt: number): string | undefined {
    const by = 'tracked by the Python Hermes';
    if (stats.isDirectory()) return `a folder ${by}`;
    if (isBelow(path.join(this.guard.roots.home, 'cache'), file)) return `in the cache, and ${by}`;
    return stats.mtimeMs < trackedAt - HOUR_MS ? `already old when ${by}` : undefined;
  }

  #isRunning(id: string, entryAgeMs: number): boolean {
    let state = this.#sessionStates.get(id);
    if (!state) {
      const record = this.sessions.read(id);
      state = record ? (this.sessions.isRunning(record) ? 'running' : 'over') : 'unknown';
      this.#sessionStates.set(id, state);
    }
    // With its record lost, the last event known of a session is the tracking itself.
    return state === 'running' || (state === 'unknown' && entryAgeMs <= SESSION_IDLE_MS);
  }
}
