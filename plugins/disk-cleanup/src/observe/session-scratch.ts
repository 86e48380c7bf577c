import fs from 'node:fs';
import path from 'node:path';
import { Pace } from '../disk/pace';
import { lstat } from '../disk/paths';
import { walk } from '../disk/walk';
import type { Guard } from '../guard/guard';
import { TEMP_ROOT_PREFIX } from '../guard/roots';
import type { SessionRecord } from '../state/sessions';
import type { Run } from '../run';
import type { Settings } from '../state/settings';

/** Gives the session its private folder if the setting is on, and the sentence that tells the agent. */
export async function scratchSentence(run: Run, sessionId: string): Promise<string | undefined> {
  let session = run.sessions.touch(sessionId, { host: run.engine.host });
  const tempDir = run.roots.tempDirs.find((folder) => lstat(folder));
  if (!tempDir || !(await run.settings()).session_scratch) return undefined;
  if (!session.scratch || !isOwnFolder(run, session.scratch)) {
    const scratchSince = Date.now();
    const scratch = fs.mkdtempSync(path.join(tempDir, `${TEMP_ROOT_PREFIX}session-`));
    session = run.sessions.note(session, { scratch, scratchSince });
  } else if (!session.scratchSince) {
    run.sessions.note(session, { scratchSince: Date.now() });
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

export interface ScratchRules {
  guard: Guard;
  settings: Settings;
}

/** Removes a finished session's folder if no file is left in it. Tells whether it is gone. */
export async function removeScratch(
  run: Run,
  { scratch }: SessionRecord,
  { guard, settings }: ScratchRules,
): Promise<boolean> {
  if (!scratch || !isOwnFolder(run, scratch)) return true;
  const folders: string[] = [];
  // Beside a file that stays, an empty folder may be part of a structure.
  const seen = { somethingStays: !guard.holdsScratch(scratch) };
  await walk(scratch, new Pace(), {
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
      if (folder !== scratch) run.log.add(`DELETED: ${folder} (empty dir)`);
    }
  } catch {
    // Something has appeared in it.
  }
  return !lstat(scratch);
}
