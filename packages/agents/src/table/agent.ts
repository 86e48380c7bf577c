import type { Environment } from '@hermes/plugin-api';
import type { HookCodec } from '../codec/codec';
import type { AgentProcess } from './agent-process';

/** The name of an agent that takes hooks in its settings. */
export type SettingsAgentName = 'hermes' | 'claude-code' | 'codex' | 'gemini';

/** The name by which users choose an agent. */
export type AgentName = SettingsAgentName | 'copilot' | 'opencode' | 'pi';

/** What the locations of an agent's files depend on. */
export interface AgentContext {
  /** The Hermes home. */
  home: string;
  env: Environment;
  cwd: string;
}

/** How to let an agent use a folder outside the project: entries in the list `<section>.<key>`. */
export interface FolderPermission {
  section: string;
  key: string;
  entries(folder: string, env: Environment): string[];
  /** The agent does not start if the folder is missing, so it must not be in a temp folder. */
  needsLastingFolder?: boolean;
}

/** A setting that can stop an agent from running hooks. */
export interface HooksSwitch {
  /** Relative to the agent's folder. */
  file: string;
  /** The same setting for one project, relative to the working folder. */
  projectFiles: string[];
  /** A dotted path. */
  setting: string;
  isOff(value: unknown, hookName: string): boolean;
}

/** An agent's names and places. */
export interface AgentInfo {
  name: AgentName;
  /** Its name in a sentence. */
  title: string;
  /** Its name in a list or a heading, where that differs. */
  label?: string;
  /** The name of its executable, and of its process. */
  program: string;

  /** The folder that holds its settings and data. */
  folder(context: AgentContext): string;
  /** Whether that folder is the Hermes home, so that each home has settings of its own. */
  livesInHermesHome?: boolean;
  /** The JSON or TOML file whose `projects` has a key for each folder that it has worked in. */
  projectsFile?(context: AgentContext): string;
  /** The variable that moves its temporary files. */
  tempVariable?: string;
}

/** An agent that sends its events to a hook. */
export interface Agent extends AgentInfo {
  codec: HookCodec;
  /** The events of the codec that our module sends, and that need no hook. */
  moduleEvents?: string[];
  /** Its event before a model call has only the texts of the conversation, and no tool's result. */
  hidesResultsInRequests?: boolean;
  /** The event at which a hook can add context for the whole session. */
  contextAt: 'session-start' | 'turn-start';
  /** The tool that starts a subagent with its `prompt`, where no event announces one. */
  subagentTool?: string;
  /** Whether a run with these arguments shows the user a hook's notice at a session's start. */
  showsNotices(args: string[]): boolean;
  /** What it puts before the name of a tool that our plugin offers. */
  toolPrefix?: string;
  /** The variable that names the project, where a hook may run in another folder. */
  projectVariable?: string;
  /**
   * How a question reaches the user: in the hook's answer, or through the MCP relay. Where it returns
   * nothing, the call must be denied.
   */
  asksBy?(process: AgentProcess | undefined, context: AgentContext): 'answer' | 'relay' | undefined;
  /** The names of the plugins that it has enabled itself. */
  ownPlugins?(context: AgentContext): string[];
}

/** An agent that also takes hooks in its settings. */
export interface SettingsAgent extends Agent {
  name: SettingsAgentName;
  /** How long it really waits for a hook. At a session's end, that can be less than the `timeout`. */
  waitsMs: { usual: number; end: number };

  /** The file in its folder that lists its hooks. */
  settingsFile: string;
  format: 'json' | 'yaml';
  /** Whether an event lists groups of hooks, each with a matcher, or the hooks themselves. */
  groupsHooks: boolean;
  /** Whether it ties its trust in a hook to the hook's place in its list. */
  trustsByPlace?: boolean;
  /** Whether a hook takes a `name`. */
  namesHooks?: boolean;
  /** Whether a hook takes `onFailure: "block"`. */
  canBlockOnFailure?: boolean;
  /** The `timeout` to write, in the agent's own unit. */
  timeout: { usual: number; end: number };
  permission?: FolderPermission;
  switches: HooksSwitch[];
  /** The variable that stops it from running hooks. */
  safeModeVariable?: string;
  /** What the user must do before new hooks run. */
  approval: string;
}
