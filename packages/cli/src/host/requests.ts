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
  /** `reliesOn` names the hooks that a plugin does more than observe. */
  plugins: { name: string; reliesOn: string[] }[];
  failed: FailedPlugin[];
  /** The plugins that the agent runs itself. */
  leftOut: string[];
}

/** What a module asks before each call of the model, so that it sends and holds back no more than it must. */
export interface ModelHooks {
  seesRequests: boolean;
  changesReplies: boolean;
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

/** They are answered with a `Listing`, `ModelHooks`, a `ToolAnswer`, a `CommandResult`, `News` and `{}`. */
export type Request =
  | { type: 'list'; sessionId?: string }
  | { type: 'model-hooks'; sessionId?: string }
  | ({ type: 'call-tool' } & ToolRequest)
  | { type: 'run-command'; line: string; sessionId?: string }
  | ({ type: 'wait' } & WaitRequest)
  | { type: 'reply'; id: string; isApproved: boolean };

/** What the hook prints for a request that no host answered. */
export interface RequestFailure {
  error: string;
}
