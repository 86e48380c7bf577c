// A file that is unpacked, or edited through a temp file and then moved, looks newborn on the disk.
// So here, and only here, the command's word counts for more than the disk.
import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { bornAt, isDuring } from '../disk/identity';
import { isAtOrBelow, locate, lstat, realFolder } from '../disk/paths';
import type { SessionRecord, Sessions } from '../state/sessions';
import type { Hints } from './hints';

/** Where a call may put files that are not its own work. */
export interface Displacement {
  at: number;
  /** When the call ended, if it has. */
  until?: number;
  /** Paths, or bare names where the folder is not known. */
  movedTo: string[];
  unpacks: boolean;
}

export function isDisplacement(note: unknown): note is Displacement {
  return (
    isRecord(note) &&
    typeof note.at === 'number' &&
    Array.isArray(note.movedTo) &&
    note.movedTo.every((each) => typeof each === 'string')
  );
}

export function isMoved({ movedTo }: Displacement, file: string): boolean {
  return movedTo.some((to) => isAtOrBelow(to, file) || to === path.basename(file));
}

export function isDisplaced(call: Displacement, file: string, isWrittenByName: boolean): boolean {
  return isMoved(call, file) || (call.unpacks && !isWrittenByName);
}

/** A session's calls that move or unpack, finished or not. */
export function displacementsOf(sessions: Sessions, session: SessionRecord): Displacement[] {
  return [...Object.values(session.displacements ?? {}), ...sessions.openCalls(session)].filter(
    isDisplacement,
  );
}

/** Whether one of these calls, running at the time, may have put a file there. */
export function mayHavePlaced(calls: Displacement[], file: string, stats: fs.Stats): boolean {
  return calls.some(
    (call) =>
      isDuring(
        { from: call.at, to: call.until ?? Infinity },
        Math.max(bornAt(stats), stats.ctimeMs),
      ) && isDisplaced(call, file, false),
  );
}

/** Where a command moves files that it did not write itself. */
export function destinationsOf({ moves, writes }: Hints): string[] {
  const destinations: string[] = [];
  for (const { from, to } of moves) {
    try {
      const [source, target] = [from && locate(from, ''), locate(to, '')];
      const isOld =
        !source || lstat(source) || destinations.some((each) => isAtOrBelow(each, source));
      if (!isOld && writes.includes(from ?? '')) continue;
      const isFolder = fs.statSync(target, { throwIfNoEntry: false })?.isDirectory();
      const destination = isFolder
        ? path.join(realFolder(target), path.basename(source ?? ''))
        : target;
      // A source that is not where it should be may mean that a `cd` failed.
      destinations.push(destination, ...(isOld ? [] : [path.basename(destination)]));
    } catch {
      destinations.push(path.basename(to));
    }
  }
  return destinations;
}
