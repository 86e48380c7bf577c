import path from 'node:path';
import { sha256 } from '@hermes/system';

export const SCRATCH_PREFIX = 'hermes-session-';
const DEVICE_TRASH_PREFIX = '.hermes-trash-';

// A scratch folder is in its home's scratch root. In version 0.1 it was a temp root of its own.
const SCRATCH_FOLDER =
  /^.*?[\\/](?:(?:hermes-session-[\da-f]{12}|disk-cleanup[\\/]scratch)[\\/][\da-f]{12}|hermes-session-[\da-zA-Z]{6})(?=[\\/]|$)/s;

/** The folder that holds all of this plugin's state in a home. */
export function stateFolder(home: string): string {
  return path.join(home, 'disk-cleanup');
}

/** Names a session's scratch folder and its history. */
export function sessionKey(id: string): string {
  return sha256(id).slice(0, 12);
}

/** The folder that holds the scratch folders of one user and home: in `tempDir`, or else in the home. */
export function scratchRootIn(tempDir: string | undefined, home: string): string {
  if (tempDir === undefined) return path.join(stateFolder(home), 'scratch');
  return path.join(tempDir, SCRATCH_PREFIX + ownerKey(home));
}

/** The trash of one user and home, on the device of `folder`. */
export function deviceTrashIn(folder: string, home: string): string {
  return path.join(folder, DEVICE_TRASH_PREFIX + ownerKey(home));
}

/** Whether a folder has the name of a device's trash. */
export function isDeviceTrash(folder: string): boolean {
  return path.basename(folder).startsWith(DEVICE_TRASH_PREFIX);
}

function ownerKey(home: string): string {
  return sha256(`${process.geteuid?.() ?? ''}:${home}`).slice(0, 12);
}

/** The session's scratch folder that a path is, or is in, by its spelling alone. */
export function scratchFolderOf(file: string): string | undefined {
  return file.includes(SCRATCH_PREFIX) || file.includes('scratch')
    ? SCRATCH_FOLDER.exec(file)?.[0]
    : undefined;
}

/** Lists the temp folders that scratch folders were made in, since `TMPDIR` differs from shell to shell. */
export function usedTempDirsFile(home: string): string {
  return path.join(stateFolder(home), 'temp-dirs.jsonl');
}
