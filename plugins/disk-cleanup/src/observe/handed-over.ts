// A tracked file that a reply names is the user's from then on.
import path from 'node:path';
import { TimeSlice } from '../disk/time-slice';
import type { Entry } from '../state/entry';
import type { SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import { Reply } from './reply';

/** Takes the session's files that the reply names out of the ledger, and others' that it names by their paths. */
export async function handOver(
  store: Store,
  session: SessionRecord,
  text: string,
  userHome: string,
): Promise<void> {
  const { id = '' } = session;
  const slice = new TimeSlice();
  const entries = await store.readLedger().entries(slice);
  if (entries.length === 0) return;
  const reply = await Reply.read(text.replaceAll('~/', userHome + path.sep));
  const isNamed = ({ path: file, sessions, manual }: Entry) =>
    !manual && (sessions?.includes(id) ? reply.names(file) : reply.hasPath(file));
  const named = (await slice.map(entries, (entry) => (isNamed(entry) ? entry : []))).flat();
  if (named.length === 0) return;

  // This needs no lock, so it holds even if the agent does not wait for the rest.
  store.histories.add(id, { type: 'handed-over', paths: named.map((entry) => entry.path) });
  // The cleanup at the session's end tells the user of them, and makes their lasting copies.
  store.sessions.note(session, { claimsTests: true });
  await store.locked(async (lock) => {
    const forgotten = store.readForgotten();
    for (const entry of named) forgotten.preventAdoption(entry);
    await forgotten.save();
    await store.readLedger().save(new Map(named.map((entry) => [entry.path, undefined])), lock);
    for (const entry of named) store.log.add(`SKIP: ${entry.path} (the agent named it in a reply)`);
  });
}
