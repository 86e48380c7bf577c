import type {
  CommandResult,
  MemoryProvider,
  SubagentPayload,
  TokenUsage,
} from '@hermes/plugin-api';
import type { Approver } from '../hooks/approval';
import type { CommandCaller, CommandOptions } from './run-command';

/** What tells plugins which subagent an event is about. */
export type SubagentName = Pick<SubagentPayload, 'subagentId' | 'childSessionId' | 'subagentType'>;

/** How one call of the model has ended. */
export interface ModelReport {
  model: string;
  usage?: Partial<TokenUsage>;
  durationMs?: number;
  error?: unknown;
}

/** What a manager offers all of its sessions. */
export interface SessionServices {
  memory: () => MemoryProvider | undefined;
  runCommand: (
    line: string | readonly string[],
    caller: CommandCaller,
    options: CommandOptions,
  ) => Promise<CommandResult>;
}

/** What one session needs from its manager. */
export interface SessionManager {
  services: SessionServices;
  approve: Approver | undefined;
  letGo: (how: 'end' | 'release', saveCalls: () => Promise<void> | undefined) => Promise<void>;
  /** Throws, and releases the session, if it has the owner's data. */
  assumeVisitor: () => void;
  /** Comes before any work, which waits if it returns a promise. */
  beforeUse: () => Promise<unknown> | undefined;
  /** Comes after work that has finished later than the session. */
  afterLateEvent: () => Promise<void>;
}
