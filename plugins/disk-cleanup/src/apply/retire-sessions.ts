import type { TimeSlice } from '../disk/time-slice';
import type { Entry } from '../state/entry';
import type { SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';

/** How long the record of an ended session waits for the after-event of a call. */
const LATE_EVENT_MS = 3_600_000;

/** Whether a session that is over may have left something that no cleanup has looked at. */
export function mayHaveLitter(session: SessionRecord): boolean {
  const { claimsTests, awaited, scratchFolder, isCleaned } = session;
  const hasScratch = Boolean(scratchFolder) && !isCleaned;
  return claimsTests === true || hasScratch || Object.keys(awaited ?? {}).length > 0;
}

/** Drops the record of a session that is over and has no litter, unless something still needs it. */
export function dropIfUnneeded({ sessions, calls, now }: Store, session: SessionRecord): void {
  const awaitsEvent = now() - session.lastEventAt < LATE_EVENT_MS && calls.open(session).length > 0;
  const hasParent = session.parent !== undefined && sessions.read(session.parent) !== undefined;
  if (session.hasEntries || awaitsEvent || hasParent) return;
  sessions.remove(session);
  calls.dropIfIdle(session);
}

/** Marks these sessions as cleaned, and drops the records that are no longer needed. Call it after a complete cleanup. */
export async function retireSessions(
  store: Store,
  finished: SessionRecord[],
  remaining: Entry[],
  slice: TimeSlice,
): Promise<void> {
  const withEntries = new Set(
    remaining.flatMap(({ category, sessions = [] }) => (category === 'test' ? sessions : [])),
  );
  for await (const seen of slice.each(finished)) {
    try {
      const session = seen.id === undefined ? seen : store.sessions.read(seen.id);
      // A later event has resumed the session.
      if (session?.lastEventAt !== seen.lastEventAt) continue;
      const hasEntries = withEntries.has(session.id ?? '');
      const cleaned = { isCleaned: true, claimsTests: false, awaited: null, hasEntries };
      dropIfUnneeded(store, store.sessions.note(session, cleaned));
    } catch (error) {
      store.log.warnOf(error, 'remove', seen.folder);
    }
  }
}
