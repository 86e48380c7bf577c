import type { Environment, Logger } from '@hermes/plugin-api';
import type { CleanupReport } from '../apply/report';
import type { FinishedToolCall, ToolCall } from '../observe/tool-call';
import type { ConfirmOptions, DeepOptions } from '../operations/clean';
import type { Explanation } from '../operations/explain';
import type { RestoreOptions, RestoreReport } from '../operations/restore';
import type { ScratchPlace } from '../operations/scratch-folder';
import type { Status, Usage } from '../operations/status';
import type { EmptyTrashOptions, EmptyTrashResult, ListedTrashItem } from '../operations/trash';
import type { CleanupOptions } from '../plan/context';
import type { Item } from '../plan/item';
import type { Category, Entry } from '../state/entry';
import type { Sender } from '../state/sessions';
import type { Settings, SettingsInput } from '../state/settings';
import type { LastingCopy } from '../trash/lasting-copies';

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
  /** Where `hermes-*` roots are. Scratch folders go in the first. Default: `TMPDIR` and `/tmp`. */
  tempDirs?: readonly string[];
  /** Sessions live in this process, so they are over when it is gone. */
  hostsSessions?: boolean;
  /** The host has a config of its own, so config.yaml is not read. */
  ignoresConfigFile?: boolean;
  /** Where scratch folders are made. Default: `temp`. */
  scratchIn?: ScratchPlace;
}

/** A command's data, with warnings about the problems that did not stop it. */
export type Result<Data> = Promise<Data & { warnings: string[] }>;

/** A session's id, or any payload that has one. `agent` and `cwd` tell people which session it is. */
export type SessionRef = string | Sender;

export interface EventOptions {
  /** Ends a wait for the lock. A cleanup that it stops goes on in a detached process. */
  signal?: AbortSignal;
}

/** What a host tells the cleaner. These methods never throw: a fault is logged. */
export interface CleanerEvents {
  /** If the session had ended, what its end moved to the trash is back when this resolves. */
  startSession(session: SessionRef, options?: EventOptions): Promise<void>;
  /** From now on the subagent's calls, files and scratch folder are its parent's. */
  startSubagent(
    subagent: { sessionId: string; parentId: string },
    options?: EventOptions,
  ): Promise<void>;
  /** A turn starts, so the session is still running. */
  keepAlive(session: SessionRef, options?: EventOptions): Promise<void>;
  /** `keepAlive`, and the text for the model: its scratch folder, and any files that a resume could not bring back. */
  sessionContext(session: SessionRef, options?: EventOptions): Promise<string | undefined>;
  beforeTool(call: ToolCall, options?: EventOptions): Promise<void>;
  /** Returns the paths that are now tracked. */
  afterTool(call: FinishedToolCall, options?: EventOptions): Promise<string[]>;
  /** What `reply` names in the scratch folder stays. This never starts or resumes a session. */
  endTurn(turn: Sender & { reply?: string }, options?: EventOptions): Promise<void>;
  /** This process lets go of a session that goes on. Once none holds it, it is over after a day with no event. */
  releaseSession(session: SessionRef): Promise<void>;
  /** Returns a report if it cleaned up. Sessions that end together share one cleanup. */
  endSession(session: SessionRef, options?: EventOptions): Promise<CleanupReport | undefined>;
  /** Returns a line for each cleanup since the last call: what was removed, what stayed, and how to undo it with the command `invokedAs`. */
  takeNotice(invokedAs?: string): Promise<string | undefined>;
}

/** The commands reject with a `HermesError`. */
export interface Cleaner extends CleanerEvents {
  readonly home: string;

  /** The folder that holds the sessions' scratch folders, for an agent's permissions. */
  scratchRoot(options?: { create?: boolean }): string;
  /** The settings in force. */
  settings(): Result<{ settings: Settings }>;
  status(): Result<Status>;
  usage(options?: { signal?: AbortSignal }): Result<Usage>;
  dryRun(options?: CleanupOptions): Result<CleanupReport>;
  quick(options?: CleanupOptions): Result<CleanupReport>;
  /** `quick`, then a scan of scratch. It asks nothing: pass what the user agrees to on to `confirm`. */
  deep(options?: DeepOptions): Result<CleanupReport>;
  /** An item from `deep` is removed only if it is unchanged; a path, if it still qualifies. */
  confirm(items: readonly (string | Item)[], options?: ConfirmOptions): Result<CleanupReport>;
  track(path: string, category: Category): Result<{ entry: Entry }>;
  forget(path: string): Result<{ path: string; dropped: string[] }>;
  explain(path: string): Result<Explanation>;
  /** `copies` are the lasting copies whose originals are gone. */
  trash(): Result<{ items: ListedTrashItem[]; copies: LastingCopy[] }>;
  emptyTrash(options?: EmptyTrashOptions): Result<EmptyTrashResult>;
  /** A folder's path also brings back the items that were inside it. */
  restore(paths: string | readonly string[], options?: RestoreOptions): Result<RestoreReport>;
  restoreLast(options?: RestoreOptions): Result<RestoreReport>;
  /** Brings back all that the cleanup with this id moved to the trash. */
  restoreCleanup(id: string, options?: RestoreOptions): Result<RestoreReport>;
}
