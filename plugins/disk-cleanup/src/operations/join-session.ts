// A session starts, shows that it is alive, or resumes after its end.
import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import { identityOf } from '../disk/identity';
import { lstat } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import type { Guard } from '../guard/guard';
import { entryFor } from '../state/entry';
import { scratchFolderOf, sessionKey } from '../state/layout';
import type { Changes } from '../state/ledger';
import type { Sender, SessionFacts, SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import { putBack } from '../trash/put-back';
import { Trash } from '../trash/trash';
import { recordScratchFolder } from './scratch-folder';

const MAX_LOST = 20;

/** The session that an event counts for, which for a subagent is its parent. */
export function ownerOf(
  { sessions }: Store,
  sessionId: string,
): { id: string; record?: SessionRecord } {
  const record = sessions.read(sessionId);
  return record?.parent === undefined
    ? { id: sessionId, record }
    : { id: record.parent, record: sessions.read(record.parent) };
}

/** Whether a session has just been ended by the process that now sends an event for it. */
export function isJustEnded(store: Store, sender: Sender): boolean {
  const { id, record } = ownerOf(store, sender.sessionId);
  if (record && store.sessions.phaseOf(record, sender.process) !== 'ended') return false;
  const end = store.histories.read(id)?.end;
  return end?.process === sender.process && store.now() < (end?.lateUntil ?? 0);
}

/** Records an event that makes a session running. If it had ended, what its end removed is put back. */
export async function joinSession(
  store: Store,
  guard: Guard,
  sender: Sender,
  facts: SessionFacts = {},
): Promise<SessionRecord> {
  const { sessions, histories } = store;
  const { id, record } = ownerOf(store, sender.sessionId);
  const wasOver = sessions.phaseOf(record, sender.process) !== 'running';
  const reset = record && wasOver ? { processes: null, isCleaned: false, hasEntries: false } : {};
  let session = sessions.touch(
    id,
    { ...reset, agent: sender.agent, cwd: record?.cwd ?? sender.cwd, ...facts },
    record,
  );
  if (sender.process !== undefined) session = sessions.addProcess(session, sender.process);

  if (session.scratchFolder && !session.historyKey)
    session = recordScratchFolder(store, session, session.scratchFolder);

  // The event is recorded before the history is read. So a cleanup that runs now either sees the
  // session as running, or has already written its removals to the history.
  const isStart = facts.startedAt !== undefined;
  // A record with no id was written again by an event that raced with its removal.
  const mayBeBack = wasOver || isStart || session.isResuming || record?.id === undefined;
  const history = mayBeBack ? histories.read(id) : undefined;
  if (!history) return session;
  const scratch = history.scratch && {
    scratchFolder: history.scratch.folder,
    historyKey: sessionKey(id),
  };
  session = sessions.note(session, { ...scratch, isResuming: true });
  try {
    const from = Date.now();
    const outcome = history.removed.length > 0 ? await putBackRemoved(store, guard, id) : {};
    histories.add(id, { type: 'resume', from, to: Date.now() });
    return sessions.note(session, { ...outcome, isResuming: false });
  } catch (error) {
    // The session's next event tries again.
    store.log.warnOf(error, 'restore the files of the session', id);
    return session;
  }
}

function putBackRemoved(store: Store, guard: Guard, id: string): Promise<SessionFacts> {
  return store.locked(async (lock) => {
    const [trash, slice] = [new Trash(store), new TimeSlice()];
    const changes: Changes = new Map();
    const ledger = store.readLedger();
    const lost = new Set<string>();
    // An interrupted cleanup leaves a record of removals that the next one repeats, so the newest is tried first.
    for await (const removal of slice.each((store.histories.read(id)?.removed ?? []).reverse())) {
      const { path: file, storedAt, entry } = removal;
      const isInTrash = storedAt !== undefined && trash.holds(storedAt);
      const isBack = isInTrash && (await putBackOne(store, guard, { path: file, storedAt }));
      const stats = lstat(file);
      if (stats) lost.delete(file);
      else lost.add(file);
      // A resume that was killed may have moved a file back and not yet tracked it.
      const isOwn = isBack || (stats && !ledger.get(file) && identityOf(stats) === entry?.identity);
      if (isOwn && stats && entry)
        changes.set(file, {
          ...entry,
          ...entryFor(file, entry.category, stats, store.now()),
          sessions: [id],
        });
    }
    await ledger.save(changes, lock);
    await trash.dropEmptyBatches();
    return {
      lost: lost.size > 0 ? [...lost].slice(0, MAX_LOST) : undefined,
      claimsTests: changes.size > 0 || undefined,
    };
  });
}

/** Returns whether the item came out of the trash. What has taken its place is left alone. */
async function putBackOne(
  store: Store,
  guard: Guard,
  { path: file, storedAt }: { path: string; storedAt: string },
): Promise<boolean> {
  if (scratchFolderOf(file) === file && lstat(file)) {
    // The folder has been made again, so its entries come back one by one.
    for (const name of listFolder(storedAt))
      await putBackOne(store, guard, {
        path: path.join(file, name),
        storedAt: path.join(storedAt, name),
      });
    if (listFolder(storedAt).length === 0) fs.rmdirSync(storedAt);
    return true;
  }
  try {
    await putBack({ path: file, storedAt }, guard);
    store.log.add(`RESTORED: ${file} (its session came back)`);
    return true;
  } catch (error) {
    store.log.warnOf(error, 'restore', file);
    return false;
  }
}
