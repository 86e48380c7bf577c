import path from 'node:path';
import { bornAt, CLOCK_SLACK_MS } from '../disk/identity';
import { selfAndAncestors } from '../disk/paths';
import type { SessionRecord, Sessions } from '../state/sessions';
import { isSnapshot, type Snapshot } from './snapshot';
import type { Finding } from './findings';

/** Whether a call will, when it ends, take a file for its own. */
function willFind(call: Snapshot, { path: file, made }: Finding): boolean {
  return (
    path.dirname(made ?? file) in call.listings ||
    selfAndAncestors(file).some((each) => call.paths[each] === null)
  );
}

/**
 * Gives, for a new file, the other sessions that may have made it. A file that the call named is
 * shared only with calls that watch the same place; one that just turned up could be any command's.
 */
export function otherClaimants(
  sessions: Sessions,
  own: SessionRecord,
): (finding: Finding) => SessionRecord[] {
  const others = sessions
    .all()
    .filter(
      (record) =>
        record.folder !== own.folder &&
        record.firstCommandAt !== undefined &&
        sessions.isRunning(record),
    )
    .map((record) => ({
      record,
      calls: sessions
        .openCalls(record)
        .filter(isSnapshot)
        .filter(({ isCommand }) => isCommand),
      // Read after the calls, so that one that ends in between is seen in one or the other.
      commandEndedAt: sessions.commandEndedAt(record),
    }));

  return (finding) => {
    const born = bornAt(finding.stats);
    const beganBefore = (time = Infinity) => time - CLOCK_SLACK_MS <= born;
    return others
      .filter(({ record, calls, commandEndedAt }) => {
        const open = calls.filter(({ at }) => beganBefore(at));
        if (finding.isNamed) return open.some((call) => willFind(call, finding));
        return (
          open.length > 0 ||
          (beganBefore(record.firstCommandAt) && commandEndedAt >= Math.floor(born))
        );
      })
      .map(({ record }) => record);
  };
}
