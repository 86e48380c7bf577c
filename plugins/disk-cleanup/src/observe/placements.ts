// A file that is unpacked, or edited through a temp file and then moved, looks new on the disk.
// So here, and only here, the command's text overrides the file's times.
import fs from 'node:fs';
import path from 'node:path';
import { isAtOrBelow } from '@hermes/system';
import { bornAt, isDuring } from '../disk/identity';
import { locate, lstat, realFolder } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import type { Placement } from '../state/sessions';
import type { Hints } from './hints';

export function isMoved({ movedTo }: Placement, file: string): boolean {
  return movedTo.some((to) => isAtOrBelow(to, file) || to === path.basename(file));
}

export function isPlaced(call: Placement, file: string, isWrittenByName: boolean): boolean {
  return isMoved(call, file) || (call.unpacks && !isWrittenByName);
}

/** Whether one of these calls, running at the time, may have put a file there. */
export function mayHavePlaced(calls: Placement[], file: string, stats: fs.Stats): boolean {
  const placedAt = Math.max(bornAt(stats), stats.ctimeMs);
  const wasRunning = ({ at, until = Infinity }: Placement) =>
    isDuring({ from: at, to: until }, placedAt);
  return calls.some((call) => wasRunning(call) && isPlaced(call, file, false));
}

/** Where a command moves files that it did not write itself. */
export function destinationsOf({ moves, writes }: Hints): string[] {
  const destinations: string[] = [];
  for (const { from, to } of moves.filter((move) => !move.to.includes('\0'))) {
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
    } catch (error) {
      rethrowUnexpected(error);
      destinations.push(path.basename(to));
    }
  }
  return destinations;
}
