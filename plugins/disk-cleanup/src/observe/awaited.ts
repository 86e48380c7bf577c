// A background command returns before its files exist, so the paths that it names are watched
// until each first appears, or the session ends.
import { lstat } from '../disk/paths';
import type { SessionRecord } from '../state/sessions';
import type { Run } from '../run';
import { attempt, type Before, type Looker } from './snapshot';
import { isDisplaced } from './displacement';
import { findBornSince, type Finding } from './findings';

/** Starts watching what a finished background call named, and has not made yet. */
export function awaitFiles(
  run: Run,
  session: SessionRecord,
  call: Before,
  { categorize }: Looker,
): void {
  const files = Object.keys(call.paths).filter(
    (file) =>
      call.paths[file] === null &&
      categorize(file) &&
      !isDisplaced(call, file, call.writes.includes(file)) &&
      !attempt(() => lstat(file)),
  );
  if (files.length > 0)
    run.sessions.note(session, {
      awaited: Object.fromEntries(files.map((file) => [file, call.at])),
    });
}

/** The watched files that have appeared, which are then watched no more. `call` has just finished. */
export function collectAwaited(
  run: Run,
  session: SessionRecord,
  looker: Looker,
  call?: Before,
): Finding[] {
  const appeared = Object.entries(session.awaited ?? {}).filter(([file]) =>
    attempt(() => lstat(file)),
  );
  if (appeared.length === 0) return [];
  run.sessions.note(session, {
    awaited: Object.fromEntries(appeared.map(([file]) => [file, null])),
  });
  const own = appeared.filter(([file]) => !call || !isDisplaced(call, file, false));
  return findBornSince(own, Date.now(), looker);
}
