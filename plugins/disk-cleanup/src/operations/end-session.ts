import fs from 'node:fs';
import type { CleanupReport } from '../apply/report';
import { lstat } from '../disk/paths';
import { formatSize } from '../disk/size';
import { makePrivateFolder, writePrivateFile } from '../disk/state-files';
import type { Policy } from '../guard/policy';
import { removeScratch } from '../observe/session-scratch';
import type { Store } from '../state/store';
import { quick } from './clean';

/** Exists from the start of an automatic cleanup until one has run to its end. */
const UNFINISHED = 'unfinished';

/** Cleans up after a session that has ended, if there is cause to. */
export async function cleanAfterSession(
  store: Store,
  policy: Policy,
  sessionId: string,
  signal?: AbortSignal,
): Promise<CleanupReport | undefined> {
  const { sessions } = store;
  const settings = await policy.settings();
  const guard = await policy.guard(settings, store.readForgotten());
  let hasLitter = false;
  for (const session of sessions.all().filter((each) => !sessions.isRunning(each))) {
    const awaits = Object.keys(session.awaited ?? {}).length > 0;
    if (
      session.claimsTests ||
      awaits ||
      !(await removeScratch(store, session, { guard, settings }))
    )
      hasLitter ||= session.id === sessionId;
    else sessions.remove(session);
  }
  const hasCause = hasLitter || settings.clean_at_session_end === 'always';
  return (hasCause ? cleanAutomatically : resumeCleanup)(store, policy, signal);
}

/** Takes up an automatic cleanup that ran out of time or was killed. */
export async function resumeCleanup(
  store: Store,
  policy: Policy,
  signal?: AbortSignal,
): Promise<CleanupReport | undefined> {
  return lstat(store.file(UNFINISHED)) ? cleanAutomatically(store, policy, signal) : undefined;
}

export function automaticSummary({
  removed,
  emptyFolders,
  trashedBytes,
  freedBytes,
}: CleanupReport): string {
  return `AUTO_QUICK (session_end): deleted=${removed.length} dirs=${emptyFolders.length} freed=${formatSize(freedBytes)} trashed=${formatSize(trashedBytes)}`;
}

async function cleanAutomatically(
  store: Store,
  policy: Policy,
  signal?: AbortSignal,
): Promise<CleanupReport> {
  const marker = store.file(UNFINISHED);
  try {
    makePrivateFolder(store.folder);
    writePrivateFile(marker, '');
  } catch (error) {
    store.log.warnOf(error, 'write', marker);
  }
  const report = await quick(store, policy, { signal }, automaticSummary);
  if (report.complete) fs.rmSync(marker, { force: true });
  return report;
}
