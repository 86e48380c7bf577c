// A session ends, or is found to be over. Its cleanup is then pending.
import fs from 'node:fs';
import { hasErrorCode, isSystemError, processState } from '@hermes/system';
import { dropIfUnneeded, mayHaveLitter } from '../apply/retire-sessions';
import { TimeSlice } from '../disk/time-slice';
import { processesOf, type Sender, type SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';

/** For this long after an end, a turn that the same process starts is the agent's own follow-up, such as a review, and not a resume. */
const LATE_TURN_MS = 10_000;
/** With many sessions on record, the silent ones are looked for only this often. */
const SWEEP_MS = 600_000;

/** Marks a session as ended, and returns its record. Returns nothing if it is unknown, a subagent, or open in another process. */
export function markEnded(
  { sessions }: Store,
  { sessionId, process }: Sender,
): SessionRecord | undefined {
  const record = sessions.read(sessionId);
  if (!record || record.parent !== undefined || sessions.phaseOf(record, process) === 'ended')
    return undefined;
  const isHeldByOther = (stamp: string) => stamp !== process && processState(stamp) === 'running';
  if (process === undefined || !processesOf(record).some(isHeldByOther))
    return sessions.touch(sessionId, { endedAt: Date.now() }, record);
  sessions.note(record, { processes: { [process]: null } });
  return undefined;
}

/**
 * Asks for the cleanup of a session that is over, if it may have left litter, and returns whether it
 * did. `endedBy` is missing for a session that sent no end.
 */
export function requestCleanup(store: Store, record: SessionRecord, endedBy?: Sender): boolean {
  const { id, scratchFolder, endedAt, lastEventAt } = record;
  const isUnused =
    scratchFolder !== undefined &&
    store.calls.open(record).length === 0 &&
    removeIfEmpty(scratchFolder);
  const session = isUnused ? store.sessions.note(record, { isCleaned: true }) : record;
  const hasLitter = mayHaveLitter(session);
  if (id !== undefined && (hasLitter || (scratchFolder && !record.isCleaned))) {
    const lateUntil = endedBy && store.now() + LATE_TURN_MS;
    const at = endedAt ?? lastEventAt;
    if (endedBy || !store.histories.read(id)?.end)
      store.histories.add(id, { type: 'end', at, process: endedBy?.process, lateUntil });
  }
  if (hasLitter) store.pending.add(id);
  else dropIfUnneeded(store, session);
  return hasLitter;
}

/** Finds the sessions that are over without having sent an end, and asks for their cleanup. */
export async function endDeadSessions(store: Store): Promise<void> {
  const { sessions, pending } = store;
  const slice = new TimeSlice();
  const orphans = sessions.takeOrphans();
  const sweep = () => (store.isPeriodicTaskDue('sessions.swept', SWEEP_MS) ? sessions.names() : []);
  const names = new Set(orphans.concat(sessions.fewNames() ?? sweep()));
  let requested: Set<string | undefined> | undefined;
  for await (const name of slice.each(names)) {
    const record = sessions.readNamed(name);
    if (!record || sessions.phaseOf(record) === 'running') continue;
    requested ??= new Set(await slice.map(pending.due(), (each) => pending.read(each).id));
    if (record.id === undefined || !requested.has(record.id)) requestCleanup(store, record);
  }
}

function removeIfEmpty(folder: string): boolean {
  try {
    fs.rmdirSync(folder);
    return true;
  } catch (error) {
    // The cleanup gets any other error again, and reports it.
    if (!isSystemError(error)) throw error;
    return hasErrorCode(error, 'ENOENT');
  }
}
