import { errorMessage } from '@hermes/plugin-api';
import { identityOf } from '../disk/identity';
import { Pace } from '../disk/pace';
import { formatSize } from '../disk/size';
import type { Guard } from '../guard/guard';
import { formatTimestamp, type Entry } from '../state/entry';
import type { Changes } from '../state/ledger';
import type { SessionRecord } from '../state/sessions';
import { measure } from '../guard/measure';
import type { Run } from '../run';
import { DEFAULT_SETTINGS } from '../state/settings';
import { otherClaimants } from './claims';
import { displacementsOf, mayHavePlaced, type Displacement } from './displacement';
import type { Finding } from './findings';

export function trackedLine({ path, category, size }: Entry): string {
  return `TRACKED: ${path} (${category}, ${formatSize(size)})`;
}

/** Why a file that the ledger does not know by its identity may not be this call's work. */
function doubtAbout(
  finding: Finding,
  sameName: Entry | undefined,
  displacements: Displacement[],
): string | undefined {
  if (finding.previous !== undefined) return 'it existed before the call';
  if (finding.absentAt === undefined && sameName?.identity) return 'someone may have replaced it';
  const isOthers = !finding.isNamed && mayHavePlaced(displacements, finding.path, finding.stats);
  return isOthers ? 'another call may have moved or unpacked it' : undefined;
}

/** Puts what a call created into the ledger, in one write. Gives the paths that are newly tracked. */
export async function recordFindings(
  run: Run,
  session: SessionRecord,
  findings: Finding[],
  plainGuard: Guard,
): Promise<string[]> {
  const isScratch = (guard: Guard, { path, stats }: Finding) => {
    const { zone, reason } = guard.check(path, { isFolder: stats.isDirectory() });
    if (zone !== 'scratch' && zone !== 'outside') run.log.add(`SKIP: ${path} (${reason})`);
    return zone === 'scratch';
  };
  // Most files that agents write are in projects, and need neither the config nor the lock.
  const candidates = [
    ...new Map(findings.map((finding) => [finding.path, finding])).values(),
  ].filter((finding) => isScratch(plainGuard, finding));
  if (candidates.length === 0) return [];
  // An entry is only a claim, so tracking can go on while the config is broken.
  const settings = await run.settings().catch((error: unknown) => {
    run.warn(errorMessage(error));
    return DEFAULT_SETTINGS;
  });

  return run.locked(async (lock) => {
    const [ledger, forgotten, pace] = [run.ledger(), run.forgotten(), new Pace()];
    const guard = await run.guard(settings, forgotten);
    const othersFor = otherClaimants(run.sessions, session);
    const displacements = candidates.every(({ isNamed }) => isNamed)
      ? []
      : run.sessions.all().flatMap((each) => displacementsOf(run.sessions, each));
    const changes: Changes = new Map();
    const claimants = new Set<SessionRecord>();
    const created: Entry[] = [];

    for (const finding of candidates) {
      if (pace.needsRest) await pace.rest();
      const { path, category, stats, previous, made } = finding;
      const [known, identity] = [ledger.get(path), identityOf(stats)];
      const isKnown =
        known?.identity === identity || (previous !== undefined && known?.identity === previous);
      const doubt = isKnown ? undefined : doubtAbout(finding, known, displacements);
      if (doubt) {
        run.log.add(`SKIP: ${path} (${doubt})`);
        continue;
      }
      if (finding.absentAt !== undefined)
        forgotten.dropIfReplaced(made ?? path, path, finding.absentAt);
      if (!isScratch(guard, finding)) continue;

      const { size, modified } = await measure(path, stats, pace);
      const owners = [session, ...(previous === undefined ? othersFor(finding) : [])];
      const base = isKnown ? known : { path, timestamp: '', category, size, made };
      const sessions = [
        ...new Set([...(base.sessions ?? []), ...owners.flatMap(({ id }) => id ?? [])]),
      ];
      const entry: Entry = {
        ...base,
        timestamp: formatTimestamp(run.now()),
        size,
        identity,
        modified,
        sessions,
      };
      if (previous === identity && known?.modified === modified) continue;
      changes.set(path, entry);
      if (!isKnown) created.push(entry);
      if (entry.category === 'test') owners.forEach((owner) => claimants.add(owner));
    }

    // First, so that no crash leaves an entry whose session's end would pass it by.
    for (const claimant of claimants) run.sessions.note(claimant, { claimsTests: true });
    await forgotten.save();
    await ledger.save(changes, lock);
    for (const entry of created) run.log.add(trackedLine(entry));
    return created.map(({ path }) => path);
  });
}
