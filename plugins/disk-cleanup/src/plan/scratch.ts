// The rules for a session's scratch folder. Its unit is a top-level entry, which goes or stays whole.
import path from 'node:path';
import { fileError } from '@hermes/system';
import type { Interval } from '../disk/identity';
import { lstat } from '../disk/paths';
import { totalSize } from '../disk/size';
import { rethrowUnexpected } from '../errors';
import { unsavedWorkIn } from '../guard/git-work';
import { Authorship } from './authorship';
import { GONE, IN_USE, unmeasured, type Decision, type Item, type Rule } from './item';
import type { Planner } from './planner';
import { readContents, type Contents } from './scratch-contents';
import { isSessionRunning, type ScratchFolder } from './scratch-folders';
import { isLarge, keep, tooLarge } from './rules';

const LITTER: Decision = {
  action: 'remove',
  rule: 'scratch',
  reason: 'in the scratch folder of a session that is over',
};
const MANY_FILES = 5000;
const offer = (rule: Rule, reason: string): Decision => ({ action: 'confirm', rule, reason });

/** Judges the entries of one scratch folder. */
export class ScratchJudge {
  /** When the folder was read, if it has so many entries that reading it takes long. */
  #longWalk: Interval | undefined;

  constructor(
    private readonly planner: Planner,
    readonly folder: ScratchFolder,
  ) {}

  /** One item for each entry, or one for the whole folder if all of it goes or its session is running. */
  async judge(): Promise<Item[]> {
    const { planner } = this;
    const { path: folder, history } = this.folder;
    try {
      const outside = this.#outside();
      if (outside) return [unmeasured(folder, 'test', outside)];
      const running = this.#running();
      const authorship = running || !history ? undefined : new Authorship(history.events);
      const from = Date.now();
      const entries = await readContents(planner, folder, { authorship });
      const count = [...entries.values()].reduce((sum, contents) => sum + contents.count, 0);
      if (count > MANY_FILES) this.#longWalk = { from, to: Date.now() };
      const isCutShort = () => planner.slice.isAborted;
      if (entries.size === 0 || isCutShort()) return [];
      if (running) return [this.#item(folder, [...entries.values()], running)];

      await planner.openFiles.refresh(planner.slice);
      // If the folder itself is a repository, each entry is a part of it.
      const shared = this.#repositoryAtTop(entries);
      const isAnyHeld = planner.openFiles.has(folder) || planner.isTrackedInScratch(folder);
      const staying = new Map<string, Decision>();
      for await (const [name, contents] of planner.slice.each(entries)) {
        if (isCutShort()) return [];
        const obstacle = isAnyHeld
          ? this.#obstacle(folder + path.sep + name, contents)
          : contents.obstacle;
        const decision = obstacle ?? shared ?? this.#doubt(name, contents, authorship);
        if (decision) staying.set(name, decision);
      }
      // A temp root itself is never moved, and neither is someone's working folder.
      if (staying.size === 0 && !isAnyHeld && planner.guard.roots.containing(folder) !== folder)
        return [this.#item(folder, [...entries.values()], LITTER)];
      return await planner.slice.map(entries, ([name, contents]) =>
        this.#item(folder + path.sep + name, [contents], staying.get(name) ?? LITTER),
      );
    } catch (error) {
      rethrowUnexpected(error);
      return [
        unmeasured(folder, 'test', {
          action: 'error',
          rule: 'error',
          reason: fileError('examine', folder, error).message,
        }),
      ];
    }
  }

  /** The last check before a removal. Who made the files is not asked again: any change shows in the version. */
  async judgeAgain(planned: Item): Promise<Item> {
    const { planner } = this;
    await planner.openFiles.refresh(planner.slice);
    if (this.#isJustRead(planned)) {
      planner.guard.expireIfStale();
      const inUse = planner.openFiles.has(planned.path) ? IN_USE : undefined;
      return { ...planned, ...(this.#outside() ?? this.#running() ?? inUse) };
    }
    const entries = [
      ...(await readContents(planner, this.folder.path, { top: planned.path })).values(),
    ];
    planner.guard.expireIfStale();
    if (!lstat(planned.path)) return { ...planned, ...GONE };
    const obstacle =
      this.#outside() ??
      this.#running() ??
      entries.map((contents) => this.#obstacle(planned.path, contents)).find(Boolean);
    const { action, rule, reason } = obstacle ?? planned;
    return this.#item(planned.path, entries, { action, rule, reason });
  }

  /**
   * A walk cannot see a change to a file that it has passed. So while less time has gone by since a
   * long walk than it took, a second one would leave about as wide a gap, and the trash is the remedy.
   */
  #isJustRead({ path: file, forGood }: Item): boolean {
    if (!this.#longWalk || forGood || file !== this.folder.path) return false;
    const { from, to } = this.#longWalk;
    return Date.now() - to < to - from && (lstat(file)?.mtimeMs ?? Infinity) < from;
  }

  #outside(): Decision | undefined {
    const { zone, rule, reason } = this.planner.guard.checkPlace(path.join(this.folder.path, '*'));
    return zone === 'outside' ? keep(rule, reason) : undefined;
  }

  #running(): Decision | undefined {
    if (this.planner.options.allSessions || !isSessionRunning(this.planner, this.folder))
      return undefined;
    return keep('session-running', `its session is still running (${this.folder.sessionId ?? ''})`);
  }

  #repositoryAtTop(entries: Map<string, Contents>): Decision | undefined {
    const { path: folder } = this.folder;
    const isOther = ['refs', '.hg', '.svn'].some(
      (name) => entries.get(name)?.otherRepository === folder,
    );
    const work = isOther
      ? 'may exist nowhere else'
      : entries.has('.git') && unsavedWorkIn(folder, this.planner.guard.env);
    return work
      ? offer('unsaved-work', `the scratch folder is a repository that ${work}`)
      : undefined;
  }

  /** Why an entry stays, whatever the user confirms. */
  #obstacle(file: string, { obstacle }: Contents): Decision | undefined {
    if (obstacle) return obstacle;
    if (this.planner.openFiles.has(file)) return IN_USE;
    return this.planner.isTrackedInScratch(file)
      ? keep('tracked', 'it is or holds something that is tracked on its own')
      : undefined;
  }

  /** Why an entry may be wanted. The checks that start git come last. */
  #doubt(
    name: string,
    contents: Contents,
    authorship: Authorship | undefined,
  ): Decision | undefined {
    const { settings, guard } = this.planner;
    const relative = (file: string) =>
      path.relative(this.folder.path, file) || 'the scratch folder';
    if (!authorship)
      return offer('left-behind', 'left in a scratch folder, with no record of who made it');
    if (authorship.namedEntries.has(name))
      return offer('named-in-reply', 'the agent named it in a reply');
    if (authorship.foreignEntries.has(name))
      return offer('not-by-agent', 'it was moved here, or someone else wrote in it');
    if (contents.foreign)
      return offer(
        'not-by-agent',
        `${relative(contents.foreign)} was not made or last changed by a tool call`,
      );
    if (contents.special)
      return offer(
        'in-use',
        `${relative(contents.special)} is a socket or a pipe, which may be in use`,
      );
    if (isLarge(contents.size, settings)) return tooLarge(settings);
    if (contents.otherRepository)
      return offer(
        'unsaved-work',
        `${relative(contents.otherRepository)} is a repository that may exist nowhere else`,
      );
    for (const workTree of contents.workTrees ?? []) {
      const work = unsavedWorkIn(workTree, guard.env);
      if (work) return offer('unsaved-work', `the repository in ${relative(workTree)} ${work}`);
    }
    return undefined;
  }

  #item(file: string, parts: Contents[], decision: Decision): Item {
    const size = totalSize(parts);
    const checksum = parts.reduce((sum, part) => (sum + part.checksum) % 2 ** 48, 0);
    return {
      path: file,
      category: 'test',
      size,
      ...decision,
      ...(decision.rule === 'session-running' &&
        this.planner.describeSession(this.folder.sessionId)),
      isFolder: file === this.folder.path || parts.some(({ isFolder }) => isFolder),
      ageMs:
        this.planner.now() - parts.reduce((newest, { modified }) => Math.max(newest, modified), 0),
      // What goes unasked always goes to the trash, however much its entries add up to.
      forGood: this.planner.skipsTrash(decision.action === 'remove' ? 0 : size),
      version: `${checksum}:${size}`,
    };
  }
}
