// Finds the sessions' scratch folders, and whose they are.
import path from 'node:path';
import { isOwnedByUser, listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { Roots } from '../guard/roots';
import type { History } from '../state/history';
import { SCRATCH_PREFIX, scratchFolderOf, scratchRootIn } from '../state/layout';
import { countsAsRunning } from '../state/sessions';
import type { Store } from '../state/store';

export interface ScratchFolder {
  path: string;
  /** Missing if nothing records whose it is. */
  sessionId?: string;
  /** Missing for a folder of version 0.1, which recorded no calls. */
  history?: History;
}

/** The scratch folder of one session, if it is there. */
export function scratchOfSession(
  { sessions, histories }: Store,
  sessionId: string,
): ScratchFolder | undefined {
  const history = histories.read(sessionId);
  const folder = history?.scratch?.folder ?? sessions.read(sessionId)?.scratchFolder;
  const isThere = folder && scratchFolderOf(folder) === folder && lstat(folder)?.isDirectory();
  return isThere ? { path: folder, sessionId, history: history?.scratch && history } : undefined;
}

/** Every scratch folder of this home, and those of the user's that version 0.1 left behind. */
export function allScratchFolders(store: Store, roots: Roots): ScratchFolder[] {
  const isOwn = (folder: string) => {
    const stats = lstat(folder);
    return stats?.isDirectory() && isOwnedByUser(stats);
  };
  const tempRoots = roots
    .tempRoots()
    .filter((root) => path.basename(root).startsWith(SCRATCH_PREFIX) && isOwn(root));
  const parents = [
    scratchRootIn(undefined, roots.home),
    ...tempRoots.filter((root) => !scratchFolderOf(root)),
  ];

  const inParents = parents.flatMap((parent) =>
    listFolder(parent).flatMap((name): ScratchFolder[] => {
      const folder = path.join(parent, name);
      if (scratchFolderOf(folder) !== folder || !lstat(folder)?.isDirectory()) return [];
      const history = store.histories.readByKey(name);
      if (history?.scratch?.folder === folder)
        return [{ path: folder, sessionId: history.scratch.id, history }];
      // Other homes keep their folders beside ours.
      const isOurs =
        parent === parents[0] || parent === scratchRootIn(path.dirname(parent), roots.home);
      return isOurs ? [{ path: folder }] : [];
    }),
  );
  const standalone = tempRoots.filter((root) => scratchFolderOf(root));
  return inParents.concat(withOwners(store, standalone));
}

/** A folder that is a temp root itself has a random name, so every session is searched for its owner. */
function withOwners(store: Store, folders: string[]): ScratchFolder[] {
  if (folders.length === 0) return [];
  const ids = [
    ...store.sessions.names().map((name) => store.sessions.readNamed(name)?.id),
    ...store.histories.keys().map((key) => store.histories.readByKey(key)?.scratch?.id),
  ];
  const known = ids.flatMap((id) => (id === undefined ? [] : (scratchOfSession(store, id) ?? [])));
  return folders.map((folder) => known.find((each) => each.path === folder) ?? { path: folder });
}

export function isSessionRunning(
  { sessions, now }: Store,
  { sessionId, history }: ScratchFolder,
): boolean {
  const phase = sessions.phaseOf(sessionId === undefined ? undefined : sessions.read(sessionId));
  return countsAsRunning(phase, history && !history.end ? now() - history.lastEventAt : Infinity);
}
