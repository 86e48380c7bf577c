import path from 'node:path';
import { expandTilde, openCache, processStamp, resolveHome, type Cache } from '@hermes/config';
import { errorMessage, type Environment, type Logger } from '@hermes/plugin-api';
import type { CleanupReport } from './apply/report';
import { locate } from './disk/paths';
import { Queue } from './disk/queue';
import { TimeSlice } from './disk/time-slice';
import { Policy } from './guard/policy';
import { defaultTempDirs, Roots } from './guard/roots';
import { Observer } from './observe/observer';
import { scratchSentence } from './observe/session-scratch';
import { resultPath, type FinishedToolCall, type ToolCall } from './observe/tool-call';
import { deep, dryRun, quick, type DeepOptions } from './operations/clean';
import { confirm } from './operations/confirm';
import { emptyTrash } from './operations/empty-trash';
import { automaticSummary, cleanAfterSession, resumeCleanup } from './operations/end-session';
import { explain, type Explanation } from './operations/explain';
import { forget } from './operations/forget';
import { restore, type RestoreReport } from './operations/restore';
import { status, usage, type Status, type Usage } from './operations/status';
import { track } from './operations/track';
import type { Item } from './plan/item';
import type { CleanupOptions } from './plan/planner';
import type { Category, Entry } from './state/entry';
import {
  mergeSettings,
  parseSettings,
  readConfiguredSettings,
  type Settings,
  type SettingsInput,
} from './state/settings';
import { Store } from './state/store';
import type { PurgeResult } from './trash/purge';
import { Trash, type TrashItem } from './trash/trash';

/** Settings given here, directly or under `settings`, win over those in config.yaml. */
export interface CleanerOptions extends SettingsInput {
  /** Default: `HERMES_HOME`, else `~/.hermes` or its active profile. */
  home?: string;
  profile?: string;
  /** Relative paths start here. */
  cwd?: string;
  env?: Environment;
  /** The clock for retention, in milliseconds. Proof of creation always uses the real one. */
  now?: () => number;
  logger?: Partial<Logger>;
  settings?: SettingsInput;
  /** Where `hermes-*` roots are. Default: `/tmp` and the system's temp folder. */
  tempDirs?: readonly string[];
  /** Sessions live in this process, so they are over when it is gone. */
  hostsSessions?: boolean;
  /** This process is a hook, which handles one event and exits. @internal */
  singleEvent?: boolean;
  /** Where parsed settings are kept. Default: in memory. @internal */
  settingsCache?: (home: string) => Cache;
}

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
  const {
    home: givenHome,
    profile,
    cwd: givenCwd = '',
    env = process.env,
    now = Date.now,
    logger = {},
    settings = {},
    tempDirs = defaultTempDirs(env),
    hostsSessions,
    singleEvent,
    settingsCache,
    ...direct
  } = options;
  const cwd = path.resolve(givenCwd);
  const home = resolveHome({ home: givenHome, profile, env, cwd });
  const host = hostsSessions ? processStamp() : null;
  const createdAt = singleEvent ? undefined : Date.now();
  const cache = settingsCache?.(home) ?? openCache();
  const lockQueue = new Queue();
  /** Sessions whose event before a call could not be recorded. */
  const unrecorded = new Set<string>();
  const real = (file: string) => locate(expandTilde(file, env), cwd);
  const idOf = (session: SessionRef) => (typeof session === 'string' ? session : session.sessionId);

  async function readSettings(): Promise<Settings> {
    const configured = await readConfiguredSettings(home, cache);
    cache.save();
    return mergeSettings(
      configured,
      parseSettings(settings, 'options'),
      parseSettings(direct, 'options'),
    );
  }

  function open(): [Store, Policy] {
    const roots = new Roots(home, tempDirs, env);
    return [new Store(roots.home, now, lockQueue), new Policy(roots, env, readSettings)];
  }

  async function command<Data>(
    action: (store: Store, policy: Policy) => Promise<Data>,
  ): Result<Data> {
    const [store, policy] = open();
    const data = await action(store, policy).finally(() => store.log.flush());
    return { ...data, warnings: [...store.log.warnings] };
  }

  /** Any fault, even a bug, goes to the logs and never to the agent. */
  async function event<Data>(
    action: (store: Store, policy: Policy) => Data,
  ): Promise<Awaited<Data> | undefined> {
    let opened;
    try {
      return await action(...(opened = open()));
    } catch (error) {
      if (opened) opened[0].log.warnings.add(errorMessage(error));
      else logger.warn?.(errorMessage(error));
      return undefined;
    } finally {
      const log = opened?.[0].log;
      for (const warning of log?.warnings ?? []) {
        log?.add(`WARN: ${warning}`);
        logger.warn?.(warning);
      }
      log?.flush();
    }
  }

  function logged(report: CleanupReport | undefined): CleanupReport | undefined {
    if (report) logger.info?.(automaticSummary(report));
    for (const { message } of report?.errors.slice(0, 3) ?? []) logger.warn?.(message);
    return report;
  }

  const context = { home, cwd, env };
  return {
    home,

    startSession: (session, { signal } = {}) =>
      event(async (store, policy) => {
        store.sessions.touch(idOf(session), { host, startedAt: Date.now() });
        if (singleEvent) logged(await resumeCleanup(store, policy, signal));
      }),
    keepAlive: (session) => event(({ sessions }) => void sessions.touch(idOf(session), { host })),
    sessionContext: (session) =>
      event((store, policy) =>
        scratchSentence(store, policy, store.sessions.touch(idOf(session), { host })),
      ),
    beforeTool: (call) =>
      event(async (store, policy) => {
        const hadFailed = unrecorded.has(call.sessionId);
        unrecorded.add(call.sessionId);
        const session = store.sessions.touch(call.sessionId, { host, sendsBefore: true });
        if (!hadFailed) unrecorded.delete(call.sessionId);
        if (call.effect)
          await new Observer(store, policy, session, context).before(call, call.effect);
      }),
    afterTool: async (call) =>
      (await event((store, policy) => {
        const { sessionId, effect } = call;
        const shellCwd = effect && 'command' in effect ? resultPath(call, 'cwd') : undefined;
        const session = store.sessions.touch(sessionId, { host, shellCwd });
        const earliestStart = unrecorded.has(sessionId) ? Infinity : createdAt;
        return (
          effect && new Observer(store, policy, session, context).after(call, effect, earliestStart)
        );
      })) ?? [],
    endTurn: ({ sessionId }) =>
      event(({ sessions }) => {
        if (sessions.read(sessionId)) sessions.touch(sessionId, { host });
      }),
    endSession: (session, { signal } = {}) =>
      event(async (store, policy) => {
        const id = idOf(session);
        unrecorded.delete(id);
        const ended = store.sessions.read(id) && store.sessions.touch(id, { endedAt: Date.now() });
        if (ended?.awaited) {
          await new Observer(store, policy, ended, context).collectBackground();
          store.sessions.note(ended, { awaited: null });
        }
        return logged(await cleanAfterSession(store, policy, id, signal));
      }),
    log: (line) => event(({ log }) => log.add(line)),

    settings: () => command(async (_, policy) => ({ settings: await policy.settings() })),
    status: () => command(status),
    usage: ({ signal } = {}) => command(({ log }, { roots }) => usage(roots.home, log, signal)),
    dryRun: (options = {}) => command((store, policy) => dryRun(store, policy, options)),
    quick: (options = {}) => command((store, policy) => quick(store, policy, options)),
    deep: (options = {}) => command((store, policy) => deep(store, policy, options)),
    confirm: (items, options = {}) =>
      command((store, policy) => {
        const versions = new Map(
          items.map((item) =>
            typeof item === 'string' ? [real(item), undefined] : [item.path, item.version],
          ),
        );
        return confirm(store, policy, versions, options);
      }),
    track: (file, category) =>
      command(async (store, policy) => ({
        entry: await track(store, policy, real(file), category),
      })),
    forget: (file) =>
      command(async (store, policy) => ({
        path: real(file),
        dropped: await forget(store, policy.builtInGuard(), real(file)),
      })),
    explain: (file) => command((store, policy) => explain(store, policy, real(file))),
    trash: () =>
      command(async (store) => ({ items: await new Trash(store).list(new TimeSlice()) })),
    // Nothing is removed while the settings are broken, so they are read first.
    emptyTrash: ({ signal } = {}) =>
      command((store, policy) => policy.settings().then(() => emptyTrash(store, signal))),
    restore: (files) =>
      command((store, policy) => restore(store, policy.builtInGuard(), [files].flat().map(real))),
    restoreLast: () => command((store, policy) => restore(store, policy.builtInGuard(), 'last')),
  };
}
