import fs from 'node:fs';
import path from 'node:path';
import { Pace } from '../disk/pace';
import { lstat } from '../disk/paths';
import { walk } from '../disk/walk';
import type { Guard } from '../guard/guard';
import { TEMP_ROOT_PREFIX } from '../guard/roots';
import type { SessionRecord } from '../ledger/sessions';
import type { Run } from '../run';

/** Gives the session its private folder if the setting is on, and the sentence that tells the agent. */
export async function scratchSentence(run: Run, sessionId: string): Promise<string | undefined> {
  let session = run.sessions.touch(sessionId, { host: run.engine.host });
  const tempDir = run.roots.tempDirs.find((folder) => lstat(folder));
  if (!tempDir || !(await run.settings()).session_scratch) return undefined;
  if (!session.scratch || !isOwnFolder(run, session.scratch)) {
    const scratchSince = Date.now();
    const scratch = fs.mkdtempSync(path.join(tempDir, `${TEMP_ROOT_PREFIX}session-`));
    session = run.sessions.note(session, { scratch, scratchSince });
  }
  return `Put throw-away files (one-off scripts, test output, temporary data) in ${session.scratch ?? ''}, which is emptied when this session ends.`;
}

function isOwnFolder(run: Run, folder: string): boolean {
  const stats = lstat(folder);
  const isTempRoot = run.roots.containing(folder) === folder && folder !== run.roots.home;
  return (
    isTempRoot && stats?.isDirectory() === true && stats.uid === (process.geteuid?.() ?? stats.uid)
  );
}

/** Removes a finished session's folder, as far as it is empty. Tells whether it is gone. */
export async function removeScratch(
  run: Run,
  { scratch }: SessionRecord,
  guard: Guard,
): Promise<boolean> {
  if (!scratch || !isOwnFolder(run, scratch)) return true;
  const folders = guard.holdsScratch(scratch) ? [scratch] : [];
  await walk(scratch, new Pace(), {
    visit: (file, stats) =>
      stats.isDirectory() &&
      guard.check(file, { isFolder: true }).zone === 'scratch' &&
      folders.push(file) > 0,
    onError: () => undefined,
  });
  for (const folder of folders.reverse()) {
    try {
      fs.rmdirSync(folder);
    } catch {
      // It holds something that the rules keep.
    }
  }
  return !lstat(scratch);
}
