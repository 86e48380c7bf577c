// Creates a session's scratch folder, and the text that tells the agent about it.
import fs from 'node:fs';
import path from 'node:path';
import { printable } from '@hermes/plugin-api';
import { isBelow, isOwnedByUser, makeFolder } from '@hermes/system';
import { lstat } from '../disk/paths';
import { appendJsonLine, readJsonLines } from '../disk/state-files';
import type { Roots } from '../guard/roots';
import { SCRATCH_PREFIX, scratchRootIn, sessionKey, usedTempDirsFile } from '../state/layout';
import type { SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';

/** Where scratch folders are made. The one in the home outlasts a reboot, which Gemini CLI needs. */
export type ScratchPlace = 'temp' | 'home';

/** The folder that holds a home's scratch folders. It is never removed. */
export function scratchRoot({ home, tempDirs }: Roots, place: ScratchPlace): string {
  const tempDir = place === 'temp' ? tempDirs.find((folder) => lstat(folder)) : undefined;
  return scratchRootIn(tempDir, home);
}

/** Makes a folder if it is missing, and returns whether it is a real folder that only this user can enter. */
export function makePrivate(folder: string, { home }: Roots): boolean {
  if (!lstat(folder)) makeFolder(folder);
  const stats = lstat(folder);
  // In a shared temp folder, someone else may have taken the name.
  const isOwn = isBelow(home, folder) || (stats && isOwnedByUser(stats));
  if (!stats?.isDirectory() || !isOwn) return false;
  if ((stats.mode & 0o077) !== 0) fs.chmodSync(folder, 0o700);
  return true;
}

/** Makes a session's folder again if it has gone, and returns whether it can be used. */
export function ensureScratchFolder(folder: string, roots: Roots): boolean {
  const isInRoot = roots.containing(folder) !== folder;
  return (!isInRoot || makePrivate(path.dirname(folder), roots)) && makePrivate(folder, roots);
}

/** The session's folder, which is the same whenever the session resumes. */
export function openScratchFolder(
  store: Store,
  roots: Roots,
  session: SessionRecord,
  place: ScratchPlace,
): string {
  const { id = '', scratchFolder } = session;
  if (scratchFolder && ensureScratchFolder(scratchFolder, roots)) return scratchFolder;

  const root = scratchRoot(roots, place);
  let folder = path.join(root, sessionKey(id));
  if (!ensureScratchFolder(folder, roots))
    folder = fs.mkdtempSync(path.join(path.dirname(root), SCRATCH_PREFIX));
  const used = usedTempDirsFile(roots.home);
  if (!isBelow(roots.home, root) && !readJsonLines(used).includes(path.dirname(root)))
    appendJsonLine(used, path.dirname(root));
  recordScratchFolder(store, session, folder);
  return folder;
}

/** Names a session's folder in its history and in its record. */
export function recordScratchFolder(
  store: Store,
  session: SessionRecord,
  folder: string,
): SessionRecord {
  const { id = '' } = session;
  store.histories.add(id, { type: 'scratch', id, folder });
  return store.sessions.note(session, { scratchFolder: folder, historyKey: sessionKey(id) });
}

export function scratchSentence(folder: string): string {
  return `Put throw-away files (one-off scripts, test output, installs, clones) in ${quoted(folder)}, which is emptied when this session ends. Lasting work belongs in the project or where the user asks; a file in that folder stays only if your reply names it.`;
}

export function lostFilesSentence(files: string[]): string {
  return `These were removed when this session last ended, and could not be brought back: ${files.map(quoted).join(', ')}.`;
}

function quoted(file: string): string {
  return /^[\w./-]+$/.test(file) ? file : `\`${printable(file)}\``;
}
