import fs from 'node:fs';
import { errorMessage } from '@hermes/plugin-api';
import { lstat } from '../disk/paths';
import type { SessionRecord } from '../state/sessions';
import { collectAwaited } from '../observe/awaited';
import { lookerFor } from '../observe/observer';
import { recordFindings } from '../observe/record-findings';
import { removeScratch, type ScratchRules } from '../observe/session-scratch';
import type { Run } from '../run';
import { quick } from './clean';
import type { CleanupReport } from '../apply/report';

/** Exists from the start of an automatic cleanup until one has run to its end. */
const UNFINISHED = 'unfinished';

/** Ends a session, and cleans up if there is cause to. */
export async function endSession(
  run: Run,
  sessionId: string,
  signal?: AbortSignal,
): Promise<CleanupReport | undefined> {
  const { sessions, engine } = run;
  engine.unnoted.delete(sessionId);
  if (sessions.read(sessionId))
    await trackAwaited(run, sessions.touch(sessionId, { endedAt: Date.now() }));

  const settings = await run.settings();
  const guard = await run.guard(settings);
  let hasLitter = false;
  for (const session of sessions.all().filter((each) => !sessions.isRunning(each))) {
    if (await mayHaveLitter(run, session, { guard, settings }))
      hasLitter ||= session.id === sessionId;
    else sessions.remove(session);
  }
  if (!hasLitter && settings.clean_at_session_end !== 'always') return resumeCleanup(run, signal);
  return cleanAutomatically(run, signal);
}

/** Takes up an automatic cleanup that ran out of time or was killed. */
export async function resumeCleanup(
  run: Run,
  signal?: AbortSignal,
): Promise<CleanupReport | undefined> {
  return lstat(run.stateFile(UNFINISHED)) ? cleanAutomatically(run, signal) : undefined;
}

async function cleanAutomatically(run: Run, signal?: AbortSignal): Promise<CleanupReport> {
  const marker = run.stateFile(UNFINISHED);
  try {
    fs.mkdirSync(run.stateFile(''), { recursive: true, mode: 0o700 });
    fs.writeFileSync(marker, '');
  } catch (error) {
    run.warn(errorMessage(error));
  }
  const report = await quick(run, { signal }, true);
  if (report.complete) fs.rmSync(marker, { force: true });
  for (const { message } of report.errors.slice(0, 3)) run.engine.logger.warn?.(message);
  return report;
}

async function trackAwaited(run: Run, session: SessionRecord): Promise<void> {
  if (!session.awaited) return;
  const looker = lookerFor(run, session);
  await recordFindings(run, session, collectAwaited(run, session, looker), looker.guard);
  run.sessions.note(session, { awaited: null });
}

async function mayHaveLitter(
  run: Run,
  session: SessionRecord,
  rules: ScratchRules,
): Promise<boolean> {
  const awaits = Object.keys(session.awaited ?? {}).length > 0;
  return session.claimsTests || awaits || !(await removeScratch(run, session, rules));
}
