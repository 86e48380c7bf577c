import path from 'node:path';
import { selfAndAncestors } from '@hermes/system';
import { bornAt, CLOCK_SLACK_MS, identityOf } from '../disk/identity';
import { TimeSlice } from '../disk/time-slice';
import type { Guard } from '../guard/guard';
import { measure } from '../guard/measure';
import type { Policy } from '../guard/policy';
import { formatTimestamp, isEdited, trackedLine, type Entry } from '../state/entry';
import { movesSince } from '../state/finished-moves';
import type { Changes } from '../state/ledger';
import type { Placement, SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import type { Finding } from './findings';
import { mayHavePlaced } from './placements';
import { isSnapshot, wasAbsent, type Snapshot } from './snapshot';

/** Why a file that the ledger does not know by its identity may not be this call's work. */
function reasonToSkip(
  finding: Finding,
  sameName: Entry | undefined,
  placements: Placement[],
): string | undefined {
  if (finding.previous !== undefined) return 'it existed before the call';
  if (finding.absentAt === undefined && sameName?.identity) return 'someone may have replaced it';
  const isOthers = !finding.isNamed && mayHavePlaced(placements, finding.path, finding.stats);
  return isOthers ? 'another call may have moved or unpacked it' : undefined;
}

/** Puts what a call created into the ledger, in one write. Returns the paths that are newly tracked. */
export async function recordFindings(
  store: Store,
  policy: Policy,
  session: SessionRecord,
  findings: Finding[],
): Promise<string[]> {
  const isScratch = (guard: Guard, { path, stats }: Finding) => {
    const { zone, reason } = guard.check(path, { isFolder: stats.isDirectory() });
    if (zone !== 'scratch' && zone !== 'outside') store.log.add(`SKIP: ${path} (${reason})`);
    return zone === 'scratch';
  };
  // Most files that agents write are in projects, and need neither the config nor the lock.
  const builtInGuard = policy.builtInGuard();
  const candidates = [
    ...new Map(findings.map((finding) => [finding.path, finding])).values(),
  ].filter((finding) => isScratch(builtInGuard, finding));
  if (candidates.length === 0) return [];
  // An entry removes nothing by itself, so tracking can go on while the config is broken.
  const settings = await policy.settingsOrDefaults(store.log.warnings);

  return store.locked(async (lock) => {
    const [ledger, forgotten, slice] = [store.readLedger(), store.readForgotten(), new TimeSlice()];
    const guard = await policy.guard(settings, forgotten);
    const unnamed = candidates.filter(({ isNamed, previous }) => !isNamed && !previous);
    const since = unnamed.reduce((time, { absentAt = 0 }) => Math.min(time, absentAt), Infinity);
    const activity = await readActivity(store, since - 2 * CLOCK_SLACK_MS, slice);
    const othersFor = otherOwners(
      activity.filter(({ record }) => record.folder !== session.folder),
    );
    const placements = activity.flatMap((each) => each.placements);
    const changes: Changes = new Map();
    const testOwners = new Set<SessionRecord>();
    const created: Entry[] = [];

    for await (const finding of slice.each(candidates)) {
      const { path, category, stats, previous, previousModified, made } = finding;
      const [known, identity] = [ledger.get(path), identityOf(stats)];
      const isKnown =
        known?.identity === identity || (previous !== undefined && known?.identity === previous);
      const skipReason = isKnown ? undefined : reasonToSkip(finding, known, placements);
      if (skipReason) {
        store.log.add(`SKIP: ${path} (${skipReason})`);
        continue;
      }
      // The entry stays as it is, so the cleanup sees the edit and keeps the file.
      if (isKnown && previousModified !== undefined && isEdited(known, previousModified)) continue;
      if (finding.absentAt !== undefined)
        forgotten.dropIfReplaced(made ?? path, path, finding.absentAt);
      if (!isScratch(guard, finding)) continue;

      const { size, modified } = await measure(path, stats, slice);
      const owners = [session, ...(previous === undefined ? othersFor(finding) : [])];
      const base = isKnown ? known : { path, timestamp: '', category, size, made };
      const sessions = [
        ...new Set([...(base.sessions ?? []), ...owners.flatMap(({ id }) => id ?? [])]),
      ];
      const timestamp = formatTimestamp(store.now());
      const entry: Entry = { ...base, timestamp, size, identity, modified, sessions };
      if (finding.originals?.length) entry.originals = finding.originals;
      if (previous === identity && known?.modified === modified) continue;
      changes.set(path, entry);
      if (!isKnown) created.push(entry);
      if (entry.category === 'test') owners.forEach((owner) => testOwners.add(owner));
    }

    // This is written before the ledger. Otherwise a crash could leave a test file whose session ends without a cleanup.
    for (const owner of testOwners) store.sessions.note(owner, { claimsTests: true });
    await forgotten.save();
    await ledger.save(changes, lock);
    for (const entry of created) store.log.add(trackedLine(entry));
    return created.map(({ path }) => path);
  });
}

/** The activity of a session that can show whether it made a file. */
interface Activity {
  record: SessionRecord;
  isRunning: boolean;
  /** Its commands in flight. */
  commands: Snapshot[];
  commandEndedAt: number;
  /** Its calls that move or unpack files, finished or not. */
  placements: Placement[];
}

/** Reads the sessions whose commands may overlap a call in flight, with the moves that ended after `since`. */
async function readActivity(
  { sessions, calls }: Store,
  since: number,
  slice: TimeSlice,
): Promise<Activity[]> {
  const activity: Activity[] = [];
  let earliestStart = Date.now();
  const active = calls.active();
  for await (const session of slice.each(active)) {
    // A call records its end before it deletes its snapshot. Reading the snapshots first cannot miss both.
    const open = calls.open(session).filter(isSnapshot);
    const finished = movesSince(session, since);
    const record = sessions.readNamed(path.basename(session.folder));
    if (!record) continue;
    const commands = open.filter(({ isCommand }) => isCommand);
    const placements = [...open, ...finished, ...Object.values(record.displacements ?? {})];
    const isRunning = sessions.phaseOf(record) === 'running';
    const commandEndedAt = calls.commandEndedAt(session);
    activity.push({ record, isRunning, commands, commandEndedAt, placements });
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
    selfAndAncestors(file).some((each) => wasAbsent(call, each))
  );
}

/**
 * Finds the other sessions that may have made a new file. A file that the call named is
 * shared only with calls that watch the same place; one that it did not name could be any command's.
 */
function otherOwners(activity: Activity[]): (finding: Finding) => SessionRecord[] {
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
