import type { Stats } from 'node:fs';
import path from 'node:path';
import { fileError } from '@hermes/config';
import { identityOf } from '../disk/identity';
import type { Pace } from '../disk/pace';
import { isBelow, lstat } from '../disk/paths';
import { MB } from '../disk/size';
import type { Guard } from '../guard/guard';
import { parseTimestamp, type Category, type Entry } from '../state/entry';
import { SESSION_IDLE_MS } from '../state/sessions';
import type { Run } from '../run';
import type { Settings } from '../state/settings';
import { isProfileInUse, measure, type Measurement } from '../guard/measure';
import { decide, type Decision } from './rules';

const HOUR_MS = 3_600_000;
const TRASH_ITEM_LIMIT_MB = 500;

/** What the rules say of one path, now. */
export interface Item {
  path: string;
  category: Category;
  /** Measured now. */
  size: number;
  /** `drop` takes the entry out of the ledger and keeps the file; `error` keeps both. */
  action: Decision['action'] | 'drop' | 'error';
  reason: string;
  isFolder: boolean;
  ageMs: number;
  /** When its retention ends. */
  dueAt?: string;
  /** Whether removing it would skip the trash. */
  forGood: boolean;
  /** Changes when the item does, so that a confirmation covers only what was shown. */
  version: string;
}

export interface PlanOptions {
  /** Treat every session as over. */
  allSessions?: boolean;
  /** Skip the trash. */
  permanent?: boolean;
}

export const GONE = 'it no longer exists';

/** Judges entries for `dry-run`, `quick` and `deep`, and again just before each removal. */
export class Planner {
  readonly #sessionStates = new Map<string, 'running' | 'over' | 'unknown'>();
  #entries: Entry[] = [];
  #newestResearch = new Set<string>();

  constructor(
    private readonly run: Run,
    readonly guard: Guard,
    readonly settings: Settings,
    readonly pace: Pace,
    private readonly options: PlanOptions = {},
  ) {}

  /** Takes in the whole ledger. Research is ranked among the items that are really there. */
  async survey(entries: Entry[]): Promise<void> {
    this.#entries = entries;
    const research: Item[] = [];
    for (const entry of entries) {
      if (entry.category !== 'research') continue;
      if (this.pace.needsRest) await this.pace.rest();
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

  /** Synchronous for a file, so that nothing in this process runs between a check and a removal. */
  judge(entry: Entry): Item | Promise<Item> {
    const file = this.guard.respell(entry.path);
    const fail = (error: unknown) =>
      this.#refuse(entry, file, 'error', fileError('examine', file, error).message);
    try {
      const stats = this.#admit(entry, file);
      if (typeof stats === 'string') return this.#refuse(entry, file, 'drop', stats);
      if (stats.isFile())
        return this.#decide(entry, file, stats, { size: stats.size, modified: stats.mtimeMs });
      return measure(file, stats, this.pace, this.guard)
        .then((measured) => this.#decide(entry, file, stats, measured))
        .catch(fail);
    } catch (error) {
      return fail(error);
    }
  }

  /** An entry is a claim, not a permission. Gives what is at its path, or why the claim fails. */
  #admit(entry: Entry, file: string): Stats | string {
    const refusal = (isFolder: boolean) => {
      const { zone, reason } = this.guard.check(file, { isFolder });
      return zone === 'scratch' || (zone === 'work' && entry.manual && entry.identity)
        ? undefined
        : reason;
    };
    const byPlace = refusal(false);
    if (byPlace) return byPlace;
    const stats = lstat(file);
    if (!stats) return GONE;
    if (entry.identity !== undefined && entry.identity !== identityOf(stats))
      return 'someone replaced it';
    if (stats.isDirectory()) return refusal(true) ?? stats;
    return stats.isFile() ? stats : 'it is not a regular file';
  }

  #decide(
    entry: Entry,
    file: string,
    stats: Stats,
    { size, modified, obstacle }: Measurement,
  ): Item {
    const { category } = entry;
    const { settings } = this;
    const now = this.run.now();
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
    const doubt =
      entry.identity === undefined ? this.#doubtOfOriginal(file, stats, trackedAt) : undefined;

    const { action, reason, dueAt }: Decision = obstacle
      ? { action: 'keep', reason: obstacle }
      : decide(
          {
            category,
            size,
            since,
            now,
            heldBy: this.options.allSessions
              ? undefined
              : claims.find((id) => this.#isRunning(id, now - trackedAt)),
            isInUse: isFolder && isProfileInUse(file),
            isAmongNewest: category === 'research' && this.#newestResearch.has(file),
            doubt: holdsResearch ? 'it holds research' : doubt,
          },
          settings,
        );
    // Whatever may go unasked must fit in the trash, so its limit rises with large_file_mb.
    const isTooLarge = size > Math.max(TRASH_ITEM_LIMIT_MB, settings.large_file_mb) * MB;
    return {
      path: file,
      category,
      size,
      action,
      reason,
      isFolder,
      ageMs: now - since,
      dueAt: dueAt === undefined ? undefined : new Date(dueAt).toISOString(),
      forGood: isTooLarge || !settings.trash.enabled || this.options.permanent === true,
      version: `${entry.identity ?? identityOf(stats)}:${size}:${modified}`,
    };
  }

  /** The Python original also tracks what a command merely mentions. */
  #doubtOfOriginal(file: string, stats: Stats, trackedAt: number): string | undefined {
    const by = 'tracked by the Python Hermes';
    if (stats.isDirectory()) return `a folder ${by}`;
    if (isBelow(path.join(this.run.roots.home, 'cache'), file)) return `in the cache, and ${by}`;
    return stats.mtimeMs < trackedAt - HOUR_MS ? `already old when ${by}` : undefined;
  }

  #isRunning(id: string, entryAgeMs: number): boolean {
    let state = this.#sessionStates.get(id);
    if (!state) {
      const record = this.run.sessions.read(id);
      state = record ? (this.run.sessions.isRunning(record) ? 'running' : 'over') : 'unknown';
      this.#sessionStates.set(id, state);
    }
    // With its record lost, the last event known of a session is the tracking itself.
    return state === 'running' || (state === 'unknown' && entryAgeMs <= SESSION_IDLE_MS);
  }

  #refuse({ category }: Entry, file: string, action: 'drop' | 'error', reason: string): Item {
    return {
      path: file,
      category,
      size: 0,
      action,
      reason,
      isFolder: false,
      ageMs: 0,
      forGood: false,
      version: '',
    };
  }
}
