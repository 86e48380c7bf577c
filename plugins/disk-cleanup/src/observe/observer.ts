import type { ToolEffect } from '@hermes/plugin-api';
import { locate } from '../disk/paths';
import { Guard } from '../guard/guard';
import type { SessionRecord } from '../state/sessions';
import type { Run } from '../run';
import { awaitFiles, collectAwaited } from './awaited';
import { attempt, isBefore, takeBefore, type Before, type Looker } from './snapshot';
import { categorizer } from './categories';
import type { Displacement } from './displacement';
import { findBornSince, findChanges, type Finding } from './findings';
import { recordFindings } from './record-findings';
import { callKey, hintsOf, resultPath, type FinishedToolCall, type ToolCall } from './tool-call';

export function lookerFor(run: Run, session: SessionRecord): Looker {
  return {
    guard: new Guard(run.roots, run.engine.env),
    categorize: categorizer(run.roots.home, session.scratch),
    skip(file, why) {
      if (run.roots.containing(file)) run.log.add(`SKIP: ${file} (${why})`);
    },
  };
}

/** Takes the "before" of a call. */
export async function beforeTool(run: Run, call: ToolCall): Promise<void> {
  const { sessions, engine } = run;
  const { sessionId, effect } = call;
  const wasUnnoted = engine.unnoted.has(sessionId);
  engine.unnoted.add(sessionId);
  const session = sessions.touch(sessionId, { host: engine.host, sendsBefore: true });
  if (!wasUnnoted) engine.unnoted.delete(sessionId);
  if (!effect) return;

  const hints = await hintsOf(call, effect, session.shellCwd, engine);
  const looker = lookerFor(run, session);
  const before = await takeBefore(hints, 'command' in effect, looker);
  sessions.writeCall(session, callKey(call), before);
  if (before.isCommand)
    sessions.note(session, { firstCommandAt: session.firstCommandAt ?? before.at });
}

/** Tracks what a call created, and gives those paths. */
export async function afterTool(
  run: Run,
  call: FinishedToolCall,
  engineStartedAt: number | undefined,
): Promise<string[]> {
  const { sessions, engine } = run;
  const { effect } = call;
  const isCommand = effect !== undefined && 'command' in effect;
  const session = sessions.touch(call.sessionId, {
    host: engine.host,
    ...(isCommand && { shellCwd: resultPath(call, 'cwd') }),
  });
  if (!effect) return [];
  if (isCommand) sessions.noteCommandEnd(session);

  const key = callKey(call);
  const note = sessions.readCall(session, key);
  const before = isBefore(note) ? note : undefined;
  const looker = lookerFor(run, session);
  try {
    if (call.status === 'blocked') return [];
    let findings = before
      ? await findChanges(before, looker)
      : await findWithoutBefore(run, call, effect, session, looker, engineStartedAt);

    // A relative path was looked for in two places, and the tool has said which it was.
    const written =
      'writes' in effect && effect.writes.length === 1 && resultPath(call, 'resolved_path');
    if (written) findings = findings.filter(({ path }) => path === locate(written, ''));
    if (before) noteForLater(run, session, before, looker);
    return await recordFindings(
      run,
      session,
      collectAwaited(run, session, looker, before).concat(findings),
      looker.guard,
    );
  } finally {
    sessions.removeCall(session, key);
  }
}

/** For a host that sends no event before a call. */
async function findWithoutBefore(
  run: Run,
  call: FinishedToolCall,
  effect: ToolEffect,
  session: SessionRecord,
  looker: Looker,
  engineStartedAt: number | undefined,
): Promise<Finding[]> {
  const { durationMs } = call;
  const starts = [
    durationMs === undefined ? undefined : Date.now() - durationMs,
    session.startedAt,
    engineStartedAt,
  ].filter((time) => time !== undefined);
  const isUnprovable =
    session.sendsBefore || run.engine.unnoted.has(call.sessionId) || starts.length === 0;
  const since = isUnprovable ? Infinity : Math.max(...starts);
  const { writes } = await hintsOf(call, effect, session.shellCwd, run.engine);
  const files = [...new Set(writes)].flatMap((file) => attempt(() => locate(file, '')) ?? []);
  return findBornSince(
    files.map((file) => [file, since]),
    Date.now(),
    looker,
  );
}

function noteForLater(run: Run, session: SessionRecord, before: Before, looker: Looker): void {
  const { at, unpacks, background } = before;
  if (background) awaitFiles(run, session, before, looker);
  // Calls that overlap this one, and the sweep of the scratch folder, must not take its files for new.
  const movedTo = before.movedTo.filter((to) => run.roots.containing(to));
  if (movedTo.length > 0 || (unpacks && Object.keys(before.listings).length > 0)) {
    const displacement: Displacement = { at, until: Date.now(), movedTo, unpacks };
    run.sessions.note(session, {
      displacements: { [`${at}-${process.pid}-${movedTo[0] ?? ''}`]: displacement },
    });
  }
}
