import { expandTilde } from '@hermes/config';
import type { CleanupOptions } from './apply/cleanup';
import { endSession, resumeCleanup } from './operations/end-session';
import { confirm, deep, dryRun, emptyTrash, quick, type DeepOptions } from './operations/clean';
import type { CleanupReport } from './apply/report';
import { Pace } from './disk/pace';
import { locate } from './disk/paths';
import { createEngine, handleEvent, type CleanerOptions } from './engine';
import { forget, track } from './operations/track';
import type { Category, Entry } from './state/entry';
import { afterTool, beforeTool } from './observe/observer';
import { scratchSentence } from './observe/session-scratch';
import type { FinishedToolCall, ToolCall } from './observe/tool-call';
import { explain, type Explanation } from './operations/explain';
import type { Item } from './plan/planner';
import { status, usage, type Status, type Usage } from './operations/status';
import type { Settings } from './state/settings';
import { Run, type Engine } from './run';
import type { PurgeResult } from './trash/purge';
import { restore, type RestoreReport } from './operations/restore';
import { Trash, type TrashItem } from './trash/trash';

/** A command's data, with what was wrong on the way and did not stop it. */
export type Result<Data> = Promise<Data & { warnings: string[] }>;

/** A session's id, or any payload that has one. */
export type SessionRef = string | { sessionId: string };

/** The event methods never throw: a fault is logged. The commands reject with a `HermesError`. */
export interface Cleaner {
  readonly home: string;

  startSession(session: SessionRef, options?: { signal?: AbortSignal }): Promise<void>;
  endTurn(turn: { sessionId: string; reply?: string }): Promise<void>;
  log(line: string): Promise<void>;
  settings(): Result<{ settings: Settings }>;
  /** Shows that a session is still running. */
  keepAlive(session: SessionRef): Promise<void>;
  /** With `session_scratch` on, the sentence that tells the agent of its folder. */
  sessionContext(session: SessionRef): Promise<string | undefined>;
  beforeTool(call: ToolCall): Promise<void>;
  /** Gives the paths that are now tracked. */
  afterTool(call: FinishedToolCall): Promise<string[]>;
  /** Gives a report if it cleaned up. */
  endSession(
    session: SessionRef,
    options?: { signal?: AbortSignal },
  ): Promise<CleanupReport | undefined>;

  status(): Result<Status>;
  usage(options?: { signal?: AbortSignal }): Result<Usage>;
  dryRun(options?: CleanupOptions): Result<CleanupReport>;
  quick(options?: CleanupOptions): Result<CleanupReport>;
  /** `quick`, then a scan of scratch. It asks nothing: pass what the user agrees to on to `confirm`. */
  deep(options?: DeepOptions): Result<CleanupReport>;
  /** An item from `deep` is removed only if it is unchanged; a path, if it still qualifies. */
  confirm(items: readonly (string | Item)[], options?: CleanupOptions): Result<CleanupReport>;
  track(path: string, category: Category): Result<{ entry: Entry }>;
  forget(path: string): Result<{ path: string; dropped: string[] }>;
  explain(path: string): Result<Explanation>;
  trash(): Result<{ items: TrashItem[] }>;
  emptyTrash(options?: { signal?: AbortSignal }): Result<PurgeResult>;
  /** A folder's path also brings back the items that were inside it. */
  restore(paths: string | readonly string[]): Result<RestoreReport>;
  restoreLast(): Result<RestoreReport>;
}

/** Makes a cleaner for one home. It touches nothing until a method is called. */
export function createCleaner(options: CleanerOptions = {}): Cleaner {
  return cleanerOn(createEngine(options), options.singleEvent);
}

export function cleanerOn(engine: Engine, singleEvent = false): Cleaner {
  const createdAt = singleEvent ? undefined : Date.now();
  const { host } = engine;
  const real = (file: string) => locate(expandTilde(file, engine.env), engine.cwd);
  const idOf = (session: SessionRef) => (typeof session === 'string' ? session : session.sessionId);
  const event = <Data>(action: (run: Run) => Data) => handleEvent(engine, action);

  async function command<Data>(action: (run: Run) => Promise<Data>): Result<Data> {
    const run = new Run(engine);
    const data = await action(run).finally(() => run.log.flush());
    return { ...data, warnings: run.warnings };
  }

  return {
    home: engine.home,

    startSession: (session, { signal } = {}) =>
      event(async (run) => {
        run.sessions.touch(idOf(session), { host, startedAt: Date.now() });
        if (singleEvent) await resumeCleanup(run, signal);
      }),
    endTurn: ({ sessionId }) =>
      event((run) => void (run.sessions.read(sessionId) && run.sessions.touch(sessionId, { host }))),
    log: (line) => event((run) => run.log.add(line)),
    settings: () => command(async (run) => ({ settings: await run.settings() })),
    keepAlive: (session) => event((run) => void run.sessions.touch(idOf(session), { host })),
    sessionContext: (session) => event((run) => scratchSentence(run, idOf(session))),
    beforeTool: (call) => event((run) => beforeTool(run, call)),
    afterTool: async (call) => (await event((run) => afterTool(run, call, createdAt))) ?? [],
    endSession: (session, { signal } = {}) =>
      event((run) => endSession(run, idOf(session), signal)),

    status: () => command(status),
    usage: ({ signal } = {}) => command((run) => usage(run, signal)),
    dryRun: (options = {}) => command((run) => dryRun(run, options)),
    quick: (options = {}) => command((run) => quick(run, options)),
    deep: (options = {}) => command((run) => deep(run, options)),
    confirm: (items, options = {}) =>
      command((run) =>
        confirm(
          run,
          items.map((item) =>
            typeof item === 'string' ? { path: real(item), version: '' } : item,
          ),
          options,
        ),
      ),
    track: (file, category) =>
      command(async (run) => ({ entry: await track(run, real(file), category) })),
    forget: (file) =>
      command(async (run) => ({ path: real(file), dropped: await forget(run, real(file)) })),
    explain: (file) => command((run) => explain(run, real(file))),
    trash: () => command(async (run) => ({ items: await new Trash(run).list(new Pace()) })),
    emptyTrash: ({ signal } = {}) => command((run) => emptyTrash(run, signal)),
    restore: (files) => command((run) => restore(run, [files].flat().map(real))),
    restoreLast: () => command((run) => restore(run, 'last')),
  };
}
