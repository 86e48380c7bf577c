import type { Entry } from '../state/entry';
import type { SessionRecord } from '../state/sessions';
import { removeScratch, type ScratchRules } from '../observe/session-scratch';
import type { Store } from '../state/store';

/** After a whole cleanup: drops the records of finished sessions that no entry waits on. */
export async function retireSessions(
  store: Store,
  rules: ScratchRules,
  remaining: Entry[],
  finished: SessionRecord[],
): Promise<void> {
  const claiming = new Set(
    remaining.flatMap(({ category, sessions = [] }) => (category === 'test' ? sessions : [])),
  );
  for (const seen of finished) {
    try {
      const session = seen.id === undefined ? seen : store.sessions.read(seen.id);
      // A later event has made it running again.
      if (session?.lastEventAt !== seen.lastEventAt) continue;
      const isScratchGone = await removeScratch(store, session, rules);
      if (!claiming.has(session.id ?? '')) store.sessions.remove(session);
      // Its leftovers are adopted once. The folder stays on record, to go when its last file has.
      else
        store.sessions.note(session, {
          awaited: null,
          scratchSince: null,
          ...(isScratchGone && { scratch: null }),
        });
    } catch (error) {
      store.log.warnOf(error, 'remove', seen.folder);
    }
  }
}
