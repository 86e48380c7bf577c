import { locate } from '../disk/paths';
import { Guard } from '../guard/guard';
import type { SessionRecord } from '../ledger/sessions';
import type { Run } from '../run';
import { attempt, isBefore, takeBefore, type Looker } from './before';
import { categorizer } from './categories';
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
  if (!before.isCommand) return;

  const isAwaited = (file: string) =>
    before.paths[file] === null &&
    looker.categorize(file) &&
    (!before.unpacks || before.writes.includes(file)) &&
    !before.movedTo.includes(file);
  const awaited = hints.background ? Object.keys(before.paths).filter(isAwaited) : [];
  sessions.note(session, {
    firstCommandAt: session.firstCommandAt ?? before.at,
    awaited:
      awaited.length > 0 ? Object.fromEntries(awaited.map((file) => [file, before.at])) : undefined,
  });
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
    ...(isCommand && { commandEndedAt: Date.now(), shellCwd: resultPath(call, 'cwd') }),
  });
  if (!effect) return [];

  const key = callKey(call);
  const before = sessions.readCall(session, key);
  const looker = lookerFor(run, session);
  try {
    if (call.status === 'blocked') return [];
    let findings: Finding[];
    if (isBefore(before)) {
      findings = await findChanges(before, looker);
    } else {
      const { durationMs } = call;
      const starts = [
        durationMs === undefined ? undefined : Date.now() - durationMs,
        session.startedAt,
        engineStartedAt,
      ];
      const isUnprovable =
        session.sendsBefore ||
        engine.unnoted.has(call.sessionId) ||
        starts.every((time) => time === undefined);
      const since = isUnprovable
        ? Infinity
        : Math.max(...starts.filter((time) => time !== undefined));
      const { writes } = await hintsOf(call, effect, session.shellCwd, engine);
      const files = [...new Set(writes)].flatMap((file) => attempt(() => locate(file, '')) ?? []);
      findings = findBornSince(
        files.map((file) => [file, since]),
        Date.now(),
        looker,
      );
    }

    // A relative path was looked for in two places, and the tool has said which it was.
    const written =
      'writes' in effect && effect.writes.length === 1 && resultPath(call, 'resolved_path');
    if (written) findings = findings.filter(({ path }) => path === locate(written, ''));
    return await recordFindings(run, session, findings, looker.guard);
  } finally {
    sessions.removeCall(session, key);
  }
}
