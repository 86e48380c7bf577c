// The only code that takes a user's file from its place.
import fs from 'node:fs';
import path from 'node:path';
import { fileError, hasErrorCode } from '@hermes/system';
import { lstat } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import { GONE, type Candidate, type Item } from '../plan/item';
import { deletePermanently } from '../trash/purge';
import type { Reservation } from '../trash/trash';

/** Where an item goes: to its reserved place in the trash, or nowhere. */
export type Destination = Reservation | 'permanent';

/**
 * Checks an item a last time, and moves it to the trash or deletes it if nothing has changed.
 * Returns the item with the action `remove`, or with the reason why it stays.
 */
export async function removeItem(
  candidate: Pick<Candidate, 'item' | 'prepareLastCheck'>,
  destination: Destination,
): Promise<Item> {
  const { item } = candidate;
  try {
    const lastCheck = await candidate.prepareLastCheck();
    // Nothing may be awaited between this check and the start of the removal.
    const objection = objectionTo(item, lastCheck());
    if (objection) return objection;
    if (destination === 'permanent') await deletePermanently(item.path, item.isFolder, item.size);
    else if ('error' in destination) throw destination.error;
    else fs.renameSync(item.path, destination.trashPath);
    // The report keeps every item, and a copy of each would double their memory.
    return item.action === 'remove' ? item : { ...item, action: 'remove' };
  } catch (error) {
    return failure(item, error);
  }
}

/** The outcome of an item whose removal met an error. */
export function failure(item: Item, error: unknown): Item {
  rethrowUnexpected(error);
  if (hasErrorCode(error, 'ENOENT') && !lstat(item.path)) return { ...item, ...GONE };
  const reason = fileError('remove', item.path, error).message;
  return { ...item, action: 'error', rule: 'error', reason };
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
