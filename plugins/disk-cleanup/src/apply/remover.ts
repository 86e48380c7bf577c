import fs from 'node:fs';
import path from 'node:path';
import { fileError, flush, type Lock } from '@hermes/config';
import { errorCode, HermesError } from '@hermes/plugin-api';
import { lstat } from '../disk/paths';
import type { Entry } from '../state/entry';
import { GONE, type Item, type Planner } from '../plan/planner';
import { copyDurably } from '../trash/move';
import { deleteForGood } from '../trash/purge';
import type { Trash } from '../trash/trash';

export interface Planned {
  entry: Entry;
  item: Item;
}

/** The only code that takes a user's file from its place. */
export class Remover {
  constructor(
    private readonly planner: Planner,
    private readonly trash: Trash,
    private readonly lock: Lock,
  ) {}

  /** Removes what still qualifies, and tells `done` how each ended: `remove`, or why not. */
  async removeAll(planned: Planned[], done: (entry: Entry, outcome: Item) => void): Promise<void> {
    const { planner } = this;
    const { pace } = planner;
    const places = await this.#reserve(planned.filter(({ item }) => !item.forGood));
    this.lock.assertHeld();
    planner.expire();

    for (const { entry, item } of planned) {
      if (pace.needsRest) {
        await pace.rest();
        planner.expire();
      }
      if (pace.isAborted) return;
      let outcome;
      try {
        if (places instanceof Error && !item.forGood) throw places;
        outcome = this.#remove(entry, item, places instanceof Error ? undefined : places.get(item));
        if ('then' in outcome) outcome = await outcome;
      } catch (error) {
        outcome = failure(item, error);
      }
      done(entry, outcome);
    }
  }

  async #reserve(planned: Planned[]): Promise<Map<Item, string | undefined> | HermesError> {
    try {
      const places = await this.trash.reserve(planned.map(({ item }) => item));
      return new Map(planned.map(({ item }, index) => [item, places[index]]));
    } catch (error) {
      const { code, problem, nextStep } = fileError('write to', 'the trash', error);
      const isFull = code === 'ENOSPC' || code === 'EDQUOT';
      return new HermesError(
        code,
        problem,
        isFull ? 'Run "trash empty" or "quick --permanent".' : nextStep,
      );
    }
  }

  /** For a file, one synchronous step from the last check to the removal. */
  #remove(entry: Entry, planned: Item, place: string | undefined): Item | Promise<Item> {
    const current = this.planner.judge(entry);
    return 'then' in current
      ? current.then((folder) => this.#removeIfSame(entry, planned, folder, place))
      : this.#removeIfSame(entry, planned, current, place);
  }

  #removeIfSame(
    entry: Entry,
    planned: Item,
    current: Item,
    place: string | undefined,
  ): Item | Promise<Item> {
    const objection = objectionTo(planned, current);
    if (objection) return objection;
    const removed: Item = planned.action === 'remove' ? planned : { ...planned, action: 'remove' };
    if (planned.forGood)
      return (
        deleteForGood(planned.path, planned.isFolder, planned.size)?.then(() => removed) ?? removed
      );
    if (place === undefined) throw new Error('no place in the trash was reserved for it');
    try {
      fs.renameSync(planned.path, place);
      return removed;
    } catch (error) {
      if (errorCode(error) !== 'EXDEV') throw error;
      return this.#moveAcrossDevices(entry, planned, place).then((refusal) => refusal ?? removed);
    }
  }

  async #moveAcrossDevices(entry: Entry, planned: Item, place: string): Promise<Item | undefined> {
    fs.renameSync(await copyDurably(planned.path, path.dirname(place)), place);
    await flush(path.dirname(place));
    // Copying takes time, in which the original may have changed.
    this.planner.expire();
    const objection = objectionTo(planned, await this.planner.judge(entry));
    if (objection) {
      await fs.promises.rm(place, { recursive: true });
      return objection;
    }
    try {
      await deleteForGood(planned.path, planned.isFolder, 0);
    } catch (error) {
      // A folder may be partly gone, and then the copy is the only whole one.
      if (!planned.isFolder) fs.unlinkSync(place);
      throw error;
    }
    return undefined;
  }
}

function objectionTo(planned: Item, current: Item): Item | undefined {
  if (current.action !== planned.action)
    return current.action === 'remove' ? changed(current) : current;
  if (current.version !== planned.version) return changed(current);
  const folder = path.dirname(planned.path);
  // The guard's view of a folder may be a few milliseconds old. A link must not get even that long.
  return fs.realpathSync.native(folder) === folder
    ? undefined
    : { ...current, action: 'drop', reason: 'a link now leads to it' };
}

function changed(item: Item): Item {
  return { ...item, action: 'keep', reason: 'it changed during the cleanup' };
}

function failure(item: Item, error: unknown): Item {
  const isGone = errorCode(error) === 'ENOENT' && !lstat(item.path);
  return isGone
    ? { ...item, action: 'drop', reason: GONE }
    : { ...item, action: 'error', reason: fileError('remove', item.path, error).message };
}
