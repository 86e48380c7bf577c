import { isAtOrBelow, selfAndAncestors } from '@hermes/system';
import { lstat } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import { OpenFiles } from '../guard/open-files';
import type { Policy } from '../guard/policy';
import type { Entry } from '../state/entry';
import type { Forgotten } from '../state/forgotten';
import { scratchFolderOf } from '../state/layout';
import type { Settings } from '../state/settings';
import type { Store } from '../state/store';
import { ChangedOriginals } from './changed-originals';
import type { CleanupOptions, PlanContext } from './context';
import { EntryJudge } from './entry-judge';
import type { Candidate, Item } from './item';
import { allScratchFolders, type ScratchFolder } from './scratch-folders';
import { pathsTrackedInScratch, ScratchJudge } from './scratch-judge';
import { offerableEntry, walkUntrackedInRoots } from './untracked';

/** What to judge. */
export interface Scope {
  entries?: Entry[];
  scratchFolders?: ScratchFolder[];
}

/** The ledger as it was read, and what the rules say of each thing that could be removed. */
export class Plan {
  readonly #entryJudge: EntryJudge;
  readonly #trackedInScratch: Set<string>;

  private constructor(
    readonly context: PlanContext,
    readonly entries: Entry[],
    readonly forgotten: Forgotten,
  ) {
    this.#entryJudge = new EntryJudge(context, entries);
    this.#trackedInScratch = pathsTrackedInScratch(entries);
  }

  static async open(
    store: Store,
    policy: Policy,
    options: CleanupOptions = {},
    givenSettings?: Settings,
  ): Promise<Plan> {
    const settings = givenSettings ?? (await policy.settings());
    const slice = new TimeSlice(options.signal);
    // Parsing the ledger is the longest step that cannot be split, so it gets a time slice to itself.
    await slice.yield();
    const ledger = store.readLedger();
    const entries = await ledger.entries(slice);
    const forgotten = store.readForgotten();
    const guard = await policy.guard(settings, forgotten);
    const [openFiles, changedOriginals] = [new OpenFiles(), new ChangedOriginals(slice)];
    const context = { store, ledger, guard, settings, options, slice, openFiles, changedOriginals };
    const plan = new Plan(context, entries, forgotten);
    await plan.#entryJudge.rankResearch();
    return plan;
  }

  /** Judges the scope's entries and then its scratch folders, one at a time. The default is all of both. */
  async *candidates(scope?: Scope): AsyncGenerator<Candidate> {
    const { slice } = this.context;
    const { entries = [], scratchFolders = [] } = scope ?? {
      entries: this.entries,
      scratchFolders: this.scratchFolders(),
    };
    for await (const entry of slice.eachUntilAborted(entries)) yield this.#entryJudge.judge(entry);
    for await (const folder of slice.eachUntilAborted(scratchFolders)) {
      const judge = new ScratchJudge(this.context, folder, this.#trackedInScratch);
      yield* slice.eachUntilAborted(await judge.judge());
    }
  }

  scratchFolders(): ScratchFolder[] {
    return allScratchFolders(this.context.store, this.context.guard.roots);
  }

  /** The scope whose candidates are, or hold, these real paths. What is tracked comes first. */
  async scopeOf(files: string[]): Promise<Required<Scope>> {
    const { guard, slice } = this.context;
    const byPath = new Map(this.entries.map((entry) => [guard.roots.realPath(entry.path), entry]));
    const entries = new Set<Entry>();
    const inScratch: string[] = [];
    for await (const file of slice.each(files)) {
      const [tracked] = selfAndAncestors(file).flatMap((each) => byPath.get(each) ?? []);
      if (tracked) entries.add(tracked);
      const stats = !byPath.has(file) && guard.roots.containing(file) && lstat(file);
      if (!stats) continue;
      if (scratchFolderOf(file)) inScratch.push(file);
      else if (guard.check(file, { isFolder: stats.isDirectory() }).zone === 'scratch') {
        const offered = await offerableEntry(this.context, file, stats);
        if (offered) entries.add(offered);
      }
    }
    const scratchFolders = (inScratch.length > 0 ? this.scratchFolders() : []).filter((folder) =>
      inScratch.some((file) => isAtOrBelow(folder.path, file)),
    );
    return { entries: [...entries], scratchFolders };
  }

  /** Scans the roots for the untracked items that `deep` offers for confirmation. */
  async findOffers(onProgress?: (scanned: number) => void): Promise<Item[]> {
    const items: Item[] = [];
    let scanned = 0;
    await walkUntrackedInRoots(this.context, async (file, stats) => {
      if (scanned++ % 500 === 0) onProgress?.(scanned);
      const entry = await offerableEntry(this.context, file, stats);
      const item = entry && (await this.#entryJudge.judge(entry)).item;
      if (item?.action === 'confirm')
        items.push({ ...item, reason: `not tracked; ${item.reason}` });
    });
    return items;
  }

  /** Discards what has been read of folders and sessions, so that the last checks read them again. */
  expire(): void {
    this.#entryJudge.expire();
  }
}
