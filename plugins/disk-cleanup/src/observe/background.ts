// A background command returns before its files exist, so the paths that it names are watched
// until each first appears, or the session ends.
import { lstat } from '../disk/paths';
import type { SessionRecord, Sessions } from '../state/sessions';
import { findBornSince, type Finding } from './findings';
import { isPlaced } from './placements';
import type { Scanner } from './scanner';
import type { Snapshot } from './snapshot';

/** Starts watching the absent files that a call named. If the call `hasReturned`, those that it has made are tracked already. */
export function awaitFiles(
  sessions: Sessions,
  session: SessionRecord,
  call: Snapshot,
  scanner: Scanner,
  { hasReturned }: { hasReturned: boolean },
): void {
  const awaited: Record<string, number> = {};
  scanner.each(Object.keys(call.paths), (file) => {
    const isCandidate = call.paths[file] === null && scanner.categorize(file);
    if (
      isCandidate &&
      !isPlaced(call, file, call.writes.includes(file)) &&
      !(hasReturned && lstat(file))
    )
      awaited[file] = call.at;
  });
  if (Object.keys(awaited).length > 0) sessions.note(session, { awaited });
}

/** Stops watching for a call that was assumed to run in the background, and has now finished. */
export function stopAwaiting(sessions: Sessions, session: SessionRecord, call: Snapshot): void {
  const own = Object.entries(session.awaited ?? {}).filter(([, at]) => at === call.at);
  if (own.length > 0)
    sessions.note(session, { awaited: Object.fromEntries(own.map(([file]) => [file, null])) });
}

/** Returns the watched files that have appeared, and stops watching them. `call` has just finished. */
export function collectAwaited(
  sessions: Sessions,
  session: SessionRecord,
  scanner: Scanner,
  call?: Snapshot,
): Finding[] {
  const appeared: string[] = [];
  scanner.each(Object.keys(session.awaited ?? {}), (file) => lstat(file) && appeared.push(file));
  if (appeared.length === 0) return [];
  sessions.note(session, { awaited: Object.fromEntries(appeared.map((file) => [file, null])) });
  const own = appeared.filter((file) => !call || !isPlaced(call, file, false));
  return findBornSince(own, (file) => session.awaited?.[file], Date.now(), scanner);
}
