import fs from 'node:fs';
import path from 'node:path';
import { TimeSlice } from '../disk/time-slice';
import { rethrowUnexpected } from '../errors';
import type { Policy } from '../guard/policy';
import { lstat } from '../disk/paths';
import { walk } from '../disk/walk';
import type { Guard } from '../guard/guard';
import { TEMP_ROOT_PREFIX, type Roots } from '../guard/roots';
import type { SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import type { Settings } from '../state/settings';

/** Gives the session its private folder if the setting is on, and the sentence that tells the agent. */
export async function scratchSentence(
  store: Store,
  policy: Policy,
  known: SessionRecord,
): Promise<string | undefined> {
  let session = known;
  const tempDir = policy.roots.tempDirs.find((folder) => lstat(folder));
  if (!tempDir || !(await policy.settings()).session_scratch) return undefined;
  if (!session.scratch || !isOwnFolder(policy.roots, session.scratch)) {
    const scratchSince = Date.now();
    const scratch = fs.mkdtempSync(path.join(tempDir, `${TEMP_ROOT_PREFIX}session-`));
    session = store.sessions.note(session, { scratch, scratchSince });
  } else if (!session.scratchSince) {
    store.sessions.note(session, { scratchSince: Date.now() });
  }
  return `Put throw-away files (one-off scripts, test output, temporary data) in ${session.scratch ?? ''}, which is emptied when this session ends.`;
}

function isOwnFolder(roots: Roots, folder: string): boolean {
  const stats = lstat(folder);
  const isTempRoot = roots.containing(folder) === folder && folder !== roots.home;
  return (
    isTempRoot && stats?.isDirectory() === true && stats.uid === (process.geteuid?.() ?? stats.uid)
  );
}

export interface ScratchRules {
  guard: Guard;
  settings: Settings;
}

/** Removes a finished session's folder if no file is left in it. Tells whether it is gone. */
export async function removeScratch(
  store: Store,
  { scratch }: SessionRecord,
  { guard, settings }: ScratchRules,
): Promise<boolean> {
  if (!scratch || !isOwnFolder(guard.roots, scratch)) return true;
  const folders: string[] = [];
  // Beside a file that stays, an empty folder may be part of a structure.
  const seen = { somethingStays: !guard.holdsScratch(scratch) };
  await walk(scratch, new TimeSlice(), {
    visit(file, stats) {
      seen.somethingStays ||=
        settings.empty_dirs === 'none' ||
        !stats.isDirectory() ||
        guard.check(file, { isFolder: true }).zone !== 'scratch';
      return !seen.somethingStays && folders.push(file) > 0;
    },
    onError: () => (seen.somethingStays = true),
  });
  try {
    for (const folder of seen.somethingStays ? [] : [...folders.reverse(), scratch]) {
      fs.rmdirSync(folder);
      if (folder !== scratch) store.log.add(`DELETED: ${folder} (empty dir)`);
    }
  } catch (error) {
    rethrowUnexpected(error);
  }
  return !lstat(scratch);
}
