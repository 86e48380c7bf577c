// The only code that takes a user's file from its place.
import fs from 'node:fs';
import path from 'node:path';
import type { Awaitable } from '@hermes/plugin-api';
import { fileError, flush, hasErrorCode } from '@hermes/system';
import { lstat } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import { GONE, type Item } from '../plan/item';
import { copyDurably } from '../trash/move';
import { deletePermanently } from '../trash/purge';

/**
 * Judges an item again, and moves it to its place in the trash, or deletes it, if nothing has changed.
 * Gives the item with the action `remove`, or with the reason why it stays.
 *
 * For a file, `judgeAgain` is synchronous, so nothing in this process runs between it and the removal.
 */
export async function removeItem(
  planned: Item,
  judgeAgain: () => Awaitable<Item>,
  destination: { trashPath: string } | 'permanent',
): Promise<Item> {
  try {
    const judged = judgeAgain();
    const objection = objectionTo(planned, 'then' in judged ? await judged : judged);
    if (objection) return objection;
    const removed: Item = { ...planned, action: 'remove' };
    if (destination === 'permanent') {
      await deletePermanently(planned.path, planned.isFolder, planned.size);
      return removed;
    }
    if (renameOnOneDevice(planned.path, destination.trashPath)) return removed;
    return (await moveAcrossDevices(planned, judgeAgain, destination.trashPath)) ?? removed;
  } catch (error) {
    return failure(planned, error);
  }
}

/** The outcome of an item whose removal met an error. */
export function failure(item: Item, error: unknown): Item {
  rethrowUnexpected(error);
  if (hasErrorCode(error, 'ENOENT') && !lstat(item.path)) return { ...item, ...GONE };
  return {
    ...item,
    action: 'error',
    rule: 'error',
    reason: fileError('remove', item.path, error).message,
  };
}

function objectionTo(planned: Item, current: Item): Item | undefined {
  if (current.action !== planned.action && current.action !== 'remove') return current;
  if (current.action !== planned.action || current.version !== planned.version)
    return { ...current, action: 'keep', rule: 'changed', reason: 'it changed during the cleanup' };
  const folder = path.dirname(planned.path);
  // What the guard knows of a folder may be a few milliseconds old, which is too old for a link.
  return fs.realpathSync.native(folder) === folder
    ? undefined
    : { ...current, action: 'drop', rule: 'behind-link', reason: 'a link now leads to it' };
}

function renameOnOneDevice(from: string, to: string): boolean {
  try {
    fs.renameSync(from, to);
    return true;
  } catch (error) {
    if (hasErrorCode(error, 'EXDEV')) return false;
    throw error;
  }
}

/** Gives the objection, if there is one by the time that the copy is whole. */
async function moveAcrossDevices(
  planned: Item,
  judgeAgain: () => Awaitable<Item>,
  to: string,
): Promise<Item | undefined> {
  fs.renameSync(await copyDurably(planned.path, path.dirname(to)), to);
  await flush(path.dirname(to));
  const objection = objectionTo(planned, await judgeAgain());
  if (objection) {
    await fs.promises.rm(to, { recursive: true });
    return objection;
  }
  try {
    await deletePermanently(planned.path, planned.isFolder, 0);
  } catch (error) {
    // A folder may be partly gone, and then the copy is the only whole one.
    if (!planned.isFolder) fs.unlinkSync(to);
    throw error;
  }
  return undefined;
}
