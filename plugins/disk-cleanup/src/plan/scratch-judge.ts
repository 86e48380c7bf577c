// The rules for a session's scratch folder. Its unit is a top-level entry, which goes or stays whole.
import path from 'node:path';
import { selfAndAncestors } from '@hermes/system';
import { timesOf, type Interval } from '../disk/identity';
import { lstat, topLevelName } from '../disk/paths';
import { totalSize } from '../disk/size';
import { unsavedWorkIn } from '../guard/git-work';
import type { Entry } from '../state/entry';
import { scratchFolderOf } from '../state/layout';
import { Authorship } from './authorship';
import { skipsTrash, type PlanContext } from './context';
import {
  ask,
  describeSession,
  GONE,
  IN_USE,
  keep,
  unexaminable,
  unmeasured,
  type Candidate,
  type Decision,
  type Item,
  type Rule,
} from './item';
import { isLarge, tooLarge } from './rules';
import { readContents, type Contents } from './scratch-contents';
import { isSessionRunning, type ScratchFolder } from './scratch-folders';

const LITTER: Decision = {
  action: 'remove',
  rule: 'scratch',
  reason: 'in the scratch folder of a session that is over',
};
const MANY_FILES = 5000;

/** The paths in scratch folders that the user tracked by hand, and the folders above them. */
export function pathsTrackedInScratch(entries: Entry[]): Set<string> {
  const tracked = entries.filter((entry) => entry.manual && scratchFolderOf(entry.path));
  return new Set(tracked.flatMap((entry) => selfAndAncestors(entry.path)));
}

function largestOf(entries: Map<string, Contents>): string[] {
  const bySize = [...entries].sort(([, a], [, b]) => b.size - a.size);
  return bySize.slice(0, 3).map(([name]) => name);
}

/** Judges the entries of one scratch folder. */
export class ScratchJudge {
  /** When the folder was read, if it has so many entries that reading it takes long. */
  #longWalk: Interval | undefined;

  constructor(
    private readonly context: PlanContext,
    private readonly folder: ScratchFolder,
    private readonly trackedByHand: Set<string>,
  ) {}

  /** Returns a candidate for each entry, or one for the whole folder if all of it goes or its session is running. */
  async judge(): Promise<Candidate[]> {
    const { path: folder, sessionId } = this.folder;
    const owners = sessionId === undefined ? [] : [sessionId];
    const isRunning = isSessionRunning(this.context.store, this.folder);
    const items = await this.#items(isRunning).catch((error: unknown) => [
      unexaminable(folder, 'test', error),
    ]);
    return items.map((item) => ({
      item,
      owners,
      returnsTo: item.action === 'remove' && !isRunning ? owners : [],
      prepareLastCheck: () => this.#prepareLastCheck(item),
    }));
  }

  async #items(isRunning: boolean): Promise<Item[]> {
    const { guard, openFiles, slice } = this.context;
    const { path: folder, history } = this.folder;
    const outside = this.#outside();
    if (outside) return [unmeasured(folder, 'test', outside)];
    const running = this.#running(isRunning);
    const authorship = running || !history ? undefined : new Authorship(history.events);
    const from = Date.now();
    const entries = await readContents(this.context, folder, { authorship });
    const count = [...entries.values()].reduce((sum, contents) => sum + contents.count, 0);
    if (count > MANY_FILES) this.#longWalk = { from, to: Date.now() };
    const isAborted = () => slice.isAborted;
    if (entries.size === 0 || isAborted()) return [];
    if (running) return [this.#item(folder, [...entries.values()], running)];

    await openFiles.refresh(slice);
    // If the folder itself is a repository, each entry is a part of it.
    const shared = this.#repositoryAtTop(entries);
    const isAnyHeld = openFiles.has(folder) || this.trackedByHand.has(folder);
    const staying = new Map<string, Decision>();
    for await (const [name, contents] of slice.eachUntilAborted(entries)) {
      const obstacle = isAnyHeld
        ? this.#obstacle(folder + path.sep + name, contents)
        : contents.obstacle;
      const decision = obstacle ?? shared ?? this.#reasonToConfirm(name, contents, authorship);
      if (decision) staying.set(name, decision);
    }
    if (authorship?.hasCopies) await this.#keepOnlyCopies([...entries.keys()], staying, authorship);
    if (isAborted()) return [];
    // A temp root itself is never moved, and neither is someone's working folder.
    if (staying.size === 0 && !isAnyHeld && guard.roots.containing(folder) !== folder)
      return [
        { ...this.#item(folder, [...entries.values()], LITTER), largest: largestOf(entries) },
      ];
    return slice.map(entries, ([name, contents]) =>
      this.#item(folder + path.sep + name, [contents], staying.get(name) ?? LITTER),
    );
  }

  /** Adds to `staying` the entries that may be the only copy of something. */
  async #keepOnlyCopies(
    names: string[],
    staying: Map<string, Decision>,
    authorship: Authorship,
  ): Promise<void> {
    const { changedOriginals, slice } = this.context;
    const { path: folder } = this.folder;
    const isAgentsOwn = (file: string) => {
      const entry = topLevelName(folder, file);
      return file === folder || (entry !== undefined && !authorship.foreignEntries.has(entry));
    };
    for await (const name of slice.eachUntilAborted(names)) {
      const stats = !staying.has(name) && lstat(folder + path.sep + name);
      if (!stats) continue;
      const originals = authorship.originalsOf(name, timesOf(stats));
      const reason = originals
        ? await changedOriginals.describeFirst(originals.filter((each) => !isAgentsOwn(each.path)))
        : 'it may be the only copy of files that the command did not name';
      if (reason) staying.set(name, ask('only-copy', reason));
    }
  }

  /** Authorship is not checked again, because any change to the files also changes the item's version. */
  async #prepareLastCheck(planned: Item): Promise<() => Item> {
    const { guard, openFiles, slice } = this.context;
    const { path: file, action, rule, reason } = planned;
    await openFiles.refresh(slice);
    const entries = this.#isJustRead(planned)
      ? undefined
      : [...(await readContents(this.context, this.folder.path, { top: file })).values()];
    return () => {
      guard.expireIfStale();
      if (!lstat(file)) return { ...planned, ...GONE };
      const obstacle =
        this.#outside() ??
        this.#running() ??
        (entries ?? [{}]).map((contents) => this.#obstacle(file, contents)).find(Boolean);
      return entries
        ? this.#item(file, entries, obstacle ?? { action, rule, reason })
        : { ...planned, ...obstacle };
    };
  }

  /**
   * Whether a second walk can be skipped. A walk misses changes to the files that it has passed, so
   * while the first one ended less than its own duration ago, a second would be no more up to date.
   * This applies only to a folder that goes to the trash, from where it can be restored.
   */
  #isJustRead({ path: file, forGood }: Item): boolean {
    if (!this.#longWalk || forGood || file !== this.folder.path) return false;
    const { from, to } = this.#longWalk;
    return Date.now() - to < to - from && (lstat(file)?.mtimeMs ?? Infinity) < from;
  }

  #outside(): Decision | undefined {
    const { zone, rule, reason } = this.context.guard.checkPlace(path.join(this.folder.path, '*'));
    return zone === 'outside' ? keep(rule, reason) : undefined;
  }

  #running(isRunning = isSessionRunning(this.context.store, this.folder)): Decision | undefined {
    if (!isRunning || this.context.options.allSessions) return undefined;
    return keep('session-running', `its session is still running (${this.folder.sessionId ?? ''})`);
  }

  #repositoryAtTop(entries: Map<string, Contents>): Decision | undefined {
    const { path: folder } = this.folder;
    const isOther = ['refs', '.hg', '.svn'].some(
      (name) => entries.get(name)?.otherRepository === folder,
    );
    const work = isOther
      ? 'may exist nowhere else'
      : entries.has('.git') && unsavedWorkIn(folder, this.context.guard.env);
    return work
      ? ask('unsaved-work', `the scratch folder is a repository that ${work}`)
      : undefined;
  }

  /** Why an entry stays, whatever the user confirms. */
  #obstacle(file: string, { obstacle }: Pick<Contents, 'obstacle'>): Decision | undefined {
    if (obstacle) return obstacle;
    if (this.context.openFiles.has(file)) return IN_USE;
    return this.trackedByHand.has(file)
      ? keep('tracked', 'it is or holds something that is tracked on its own')
      : undefined;
  }

  /** Why someone may want an entry. The checks that start git are slow, so they come last. */
  #reasonToConfirm(
    name: string,
    contents: Contents,
    authorship: Authorship | undefined,
  ): Decision | undefined {
    const { settings, guard } = this.context;
    const relative = (file: string) =>
      path.relative(this.folder.path, file) || 'the scratch folder';
    if (!authorship)
      return ask('left-behind', 'left in a scratch folder, with no record of who made it');
    if (authorship.namedEntries.has(name))
      return ask('named-in-reply', 'the agent named it in a reply');
    if (authorship.foreignEntries.has(name))
      return ask('not-by-agent', 'it was moved here, or someone else wrote in it');
    const askAbout = (file: string, rule: Rule, fact: string) =>
      ask(rule, `${relative(file)} ${fact}`);
    const { foreign, special, otherRepository } = contents;
    if (foreign)
      return askAbout(foreign, 'not-by-agent', 'was not made or last changed by a tool call');
    if (special) return askAbout(special, 'in-use', 'is a socket or a pipe, which may be in use');
    if (isLarge(contents.size, settings)) return tooLarge(settings);
    if (otherRepository)
      return askAbout(
        otherRepository,
        'unsaved-work',
        'is a repository that may exist nowhere else',
      );
    for (const workTree of contents.workTrees ?? []) {
      const work = unsavedWorkIn(workTree, guard.env);
      if (work) return ask('unsaved-work', `the repository in ${relative(workTree)} ${work}`);
    }
    return undefined;
  }

  #item(file: string, parts: Contents[], decision: Decision): Item {
    const { store } = this.context;
    const { sessionId } = this.folder;
    const isHeld = sessionId !== undefined && decision.rule === 'session-running';
    const size = totalSize(parts);
    const checksum = parts.reduce((sum, part) => (sum + part.checksum) % 2 ** 48, 0);
    return {
      path: file,
      category: 'test',
      size,
      ...decision,
      ...(isHeld && describeSession(sessionId, store.sessions.read(sessionId))),
      isFolder: file === this.folder.path || parts.some(({ isFolder }) => isFolder),
      ageMs: store.now() - parts.reduce((newest, { modified }) => Math.max(newest, modified), 0),
      // A removal without confirmation always uses the trash, however large its entries are in total.
      forGood: skipsTrash(this.context, decision.action === 'remove' ? 0 : size),
      version: `${checksum}:${size}`,
    };
  }
}
