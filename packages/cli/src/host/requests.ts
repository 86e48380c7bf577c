// What the MCP relay and the agents' modules may ask of a host, besides sending it events.
import type {
  FailedPlugin,
  RegisteredCommand,
  RegisteredResource,
  RegisteredSkill,
} from '@hermes/plugin-discovery';

/** Stands in the place of an event's name when the input is a {@link Request}. */
export const REQUEST = 'request';

/** An event of this session runs no plugin and is not recorded. It is blocked with `PROBE_REPLY`. */
export const PROBE_SESSION = 'hermes-doctor-probe';
export const PROBE_REPLY = 'The Hermes host is running, and has loaded its plugins.';

/**
 * The relay's unlisted tool, by which a hook tells it its `session_id`. Codex's terminals share one
 * host, and each session's questions must go to its own relay.
 */
export const SESSION_TOOL = 'hermes_name_session';

/** A plugin's tool, as MCP lists it. */
export interface ListedTool {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
}

/** What the plugins of a project offer. */
export interface Listing {
  tools: ListedTool[];
  commands: RegisteredCommand[];
  skills: Omit<RegisteredSkill, 'read'>[];
  resources: RegisteredResource[];
  /** `enforces` names the gates and transforms that a native or Python plugin relies on. */
  plugins: { name: string; enforces: string[] }[];
  failed: FailedPlugin[];
  /** The plugins that the agent runs itself. */
  leftOut: string[];
}

/** A call of a plugin's tool. Its guards run only if no hook has shown it to them. */
export interface ToolRequest {
  name: string;
  args: Record<string, unknown>;
  sessionId?: string;
  toolCallId?: string;
}

/** A tool's result after the transforms, as MCP returns it. */
export interface ToolAnswer {
  content: ({ type: string; text?: string } & Record<string, unknown>)[];
  isError: boolean;
}

/** Waits until the tools differ from `version`, or there is a question for the user. */
export interface WaitRequest {
  version?: string;
  canAsk: boolean;
  /** The one session that the relay serves, if it knows that. */
  sessionId?: string;
}

export interface Question {
  id: string;
  message: string;
  sessionId: string;
}

export type News = { version: string } | { question: Question };

/** They are answered with a `Listing`, a `ToolAnswer`, a `CommandResult`, `News` and `{}`. */
export type Request =
  | { type: 'list'; sessionId?: string }
  | ({ type: 'call-tool' } & ToolRequest)
  | { type: 'run-command'; line: string; sessionId?: string }
  | ({ type: 'wait' } & WaitRequest)
  | { type: 'reply'; id: string; isApproved: boolean };

/** What the hook prints for a request that no host answered. */
export interface RequestFailure {
  error: string;
}
