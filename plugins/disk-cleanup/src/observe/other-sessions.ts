import path from 'node:path';
import { bornAt, CLOCK_SLACK_MS } from '../disk/identity';
import { selfAndAncestors } from '../disk/paths';
import type { TimeSlice } from '../disk/time-slice';
import type { Placement, SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import { isSnapshot, type Snapshot } from './snapshot';
import type { Finding } from './findings';

/** The activity of a session that can show whether it made a file. */
export interface Activity {
  record: SessionRecord;
  isRunning: boolean;
  /** Its commands in flight. */
  commands: Snapshot[];
  commandEndedAt: number;
  /** Its calls that move or unpack files, finished or not. */
  placements: Placement[];
}

/** Reads the sessions whose commands may overlap a call in flight. */
export async function readActivity(
  { sessions, calls }: Store,
  slice: TimeSlice,
): Promise<Activity[]> {
  const activity: Activity[] = [];
  let earliestStart = Date.now();
  const active = calls.active();
  for await (const session of slice.each(active)) {
    // A call writes its end to the record before it deletes its snapshot. Reading the snapshots first cannot miss both.
    const open = calls.open(session).filter(isSnapshot);
    const record = sessions.readNamed(path.basename(session.folder));
    if (!record) continue;
    const commands = open.filter(({ isCommand }) => isCommand);
    const placements = [...open, ...Object.values(record.displacements ?? {})];
    const isRunning = sessions.phaseOf(record) === 'running';
    activity.push({
      record,
      isRunning,
      commands,
      commandEndedAt: calls.commandEndedAt(session),
      placements,
    });
    if (isRunning) earliestStart = Math.min(earliestStart, ...commands.map(({ at }) => at));
  }
  for await (const session of slice.each(active)) {
    calls.dropIfIdle(session, earliestStart - CLOCK_SLACK_MS);
  }
  return activity;
}

/** Whether a call will find this file when it ends, and so count as its creator. */
function willFind(call: Snapshot, { path: file, made }: Finding): boolean {
  return (
    path.dirname(made ?? file) in call.listings ||
    selfAndAncestors(file).some((each) => call.paths[each] === null)
  );
}

/**
 * Finds the other sessions that may have made a new file. A file that the call named is
 * shared only with calls that watch the same place; one that it did not name could be any command's.
 */
export function otherOwners(activity: Activity[]): (finding: Finding) => SessionRecord[] {
  const others = activity.filter(({ isRunning }) => isRunning);
  return (finding) => {
    const born = bornAt(finding.stats);
    const beganBefore = (time = Infinity) => time - CLOCK_SLACK_MS <= born;
    return others
      .filter(({ record, commands, commandEndedAt }) => {
        const open = commands.filter(({ at }) => beganBefore(at));
        if (finding.isNamed) return open.some((call) => willFind(call, finding));
        return (
          open.length > 0 ||
          (beganBefore(record.firstCommandAt) && commandEndedAt >= Math.floor(born))
        );
      })
      .map(({ record }) => record);
  };
}
