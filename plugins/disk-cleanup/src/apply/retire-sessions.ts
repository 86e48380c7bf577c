import { fileError } from '@hermes/config';
import type { Entry } from '../state/entry';
import type { SessionRecord } from '../state/sessions';
import { removeScratch, type ScratchRules } from '../observe/session-scratch';
import type { Run } from '../run';

/** After a whole cleanup: drops the records of finished sessions that no entry waits on. */
export async function retireSessions(
  run: Run,
  rules: ScratchRules,
  remaining: Entry[],
  finished: SessionRecord[],
): Promise<void> {
  const claiming = new Set(
    remaining.flatMap(({ category, sessions = [] }) => (category === 'test' ? sessions : [])),
  );
  for (const seen of finished) {
    try {
      const session = seen.id === undefined ? seen : run.sessions.read(seen.id);
      // A later event has made it running again.
      if (session?.lastEventAt !== seen.lastEventAt) continue;
      const isScratchGone = await removeScratch(run, session, rules);
      if (!claiming.has(session.id ?? '')) run.sessions.remove(session);
      // Its leftovers are adopted once. The folder stays on record, to go when its last file has.
      else
        run.sessions.note(session, {
          awaited: null,
          scratchSince: null,
          ...(isScratchGone && { scratch: null }),
        });
    } catch (error) {
      run.warn(fileError('tidy', seen.folder, error).message);
    }
  }
}
