import type { Stats } from 'node:fs';
import path from 'node:path';
import { fileError, isBelow } from '@hermes/system';
import { identityOf } from '../disk/identity';
import type { TimeSlice } from '../disk/time-slice';
import { lstat, selfAndAncestors } from '../disk/paths';
import { MB } from '../disk/size';
import type { Guard } from '../guard/guard';
import { parseTimestamp, type Entry } from '../state/entry';
import { SESSION_IDLE_MS, type SessionRecord, type Sessions } from '../state/sessions';
import { rethrowUnexpected } from '../errors';
import type { Settings } from '../state/settings';
import { isProfileInUse, measure, type Measurement } from '../guard/measure';
import { GONE, IN_USE, unmeasured, type Decision, type Item } from './item';
import { OpenFiles } from '../guard/open-files';
import { scratchFolderOf } from '../state/layout';
import { CronInputs } from './cron-inputs';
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
  /** Gets the number of items decided on so far. */
  onItem?: (done: number) => void;
}

/** Judges entries for `dry-run`, `quick` and `deep`, and again just before each removal. */
export class Planner {
  readonly #sessionStates = new Map<string, { record?: SessionRecord; isRunning: boolean }>();
  readonly openFiles = new OpenFiles();
  #entries: Entry[] = [];
  #cronInputs = new CronInputs([]);
  /** The entries inside scratch folders, and the folders above them. */
  readonly #trackedInScratch = new Set<string>();
  #newestResearch = new Set<string>();
  /** Set while research is ranked, since ages compare only if they are taken at one moment. */
  #rankedAt: number | undefined;

  constructor(
    readonly sessions: Sessions,
    readonly guard: Guard,
    readonly settings: Settings,
    readonly now: () => number,
    readonly slice: TimeSlice,
    readonly options: CleanupOptions = {},
  ) {}

  /** Takes in the whole ledger. Research is ranked among the items that are really there. */
  async load(entries: Entry[]): Promise<void> {
    this.#entries = entries;
    this.#cronInputs = new CronInputs(entries);
    const research: Item[] = [];
    this.#rankedAt = this.now();
    for await (const entry of this.slice.each(entries)) {
      if (entry.category === 'research') research.push(await this.judge(entry));
      if (entry.manual && scratchFolderOf(entry.path))
        for (const each of selfAndAncestors(entry.path)) this.#trackedInScratch.add(each);
    }
    this.#rankedAt = undefined;
    const newest = research
      .filter(({ action }) => action === 'keep' || action === 'confirm')
      .sort((a, b) => a.ageMs - b.ageMs)
      .slice(0, this.settings.keep_newest_research);
    this.#newestResearch = new Set(newest.map((item) => item.path));
  }

  /** Whether a path in a scratch folder is, or holds, something that the user tracked by hand. */
  isTrackedInScratch(file: string): boolean {
    return this.#trackedInScratch.has(file);
  }

  /** Whatever may go unasked must fit in the trash, so its limit rises with large_file_mb. */
  skipsTrash(size: number): boolean {
    const { large_file_mb, trash } = this.settings;
    return (
      size > Math.max(TRASH_ITEM_LIMIT_MB, large_file_mb) * MB ||
      !trash.enabled ||
      this.options.permanent === true
    );
  }

  /** What tells people which session holds an item. */
  describeSession(id: string | undefined): Pick<Item, 'session'> {
    const record = id === undefined ? undefined : this.#stateOf(id).record;
    if (id === undefined || !record) return {};
    const { agent, cwd, lastEventAt } = record;
    return { session: { id, agent, cwd, lastEventAt: new Date(lastEventAt).toISOString() } };
  }

  /** The sessions among these that are over. */
  overSessions(ids: string[] = []): string[] {
    return ids.filter((id) => !this.#isRunning(id, Infinity));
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

  /** For a file, no other work of this process runs between the check and the answer. */
  judge(entry: Entry): Item | Promise<Item> {
    const judged = this.#judgeByRules(entry);
    return 'then' in judged
      ? judged.then((item) => this.#unlessOpen(entry, item))
      : this.#unlessOpen(entry, judged);
  }

  #unlessOpen(entry: Entry, item: Item): Item | Promise<Item> {
    if (item.action !== 'remove' && item.action !== 'confirm') return item;
    // Reading the open files takes time, so a file is then judged anew. A folder's walk may take longer still.
    const answer = () => (this.openFiles.has(item.path) ? { ...item, ...IN_USE } : item);
    if (!this.openFiles.isStale) return answer();
    return this.openFiles
      .refresh(this.slice)
      .then(() => (item.isFolder ? answer() : this.judgeAgain(entry)));
  }

  #judgeByRules(entry: Entry): Item | Promise<Item> {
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
    const scratch = entry.manual ? undefined : scratchFolderOf(file);
    // A hook of version 0.1 tracks single files there, and knows nothing of what a reply handed over.
    if (scratch && this.guard.roots.containing(scratch) !== scratch)
      return {
        action: 'drop',
        rule: 'scratch',
        reason: 'it goes or stays with its scratch folder',
      };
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
    const now = this.#rankedAt ?? this.now();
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
      isCronInput: !isFolder && this.#cronInputs.has(entry, file),
      isAmongNewest: category === 'research' && this.#newestResearch.has(file),
      doubt: holdsResearch
        ? { rule: 'holds-research', reason: 'it holds research' }
        : pythonDoubt === undefined
          ? undefined
          : { rule: 'python-entry', reason: pythonDoubt },
    };
    const decision = obstacle ? keep('holds-protected', obstacle) : decide(facts, settings);
    return {
      path: file,
      category,
      size,
      ...decision,
      ...(decision.rule === 'session-running' && this.describeSession(facts.heldBy)),
      isFolder,
      ageMs: now - since,
      forGood: this.skipsTrash(size),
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
    const { record, isRunning } = this.#stateOf(id);
    // With its record lost, the last event known of a session is the tracking itself.
    return record ? isRunning : entryAgeMs <= SESSION_IDLE_MS;
  }

  #stateOf(id: string): { record?: SessionRecord; isRunning: boolean } {
    let state = this.#sessionStates.get(id);
    if (!state) {
      const record = this.sessions.read(id);
      state = { record, isRunning: record !== undefined && this.sessions.isRunning(record) };
      this.#sessionStates.set(id, state);
    }
    return state;
  }
}
