import type { PluginContext, PluginSetup } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import type { Dialect } from './dialects/dialect';
import type { KnownChecks } from './known-checks';
import type { CommandHook } from './read-hooks';
import type { HookSession } from './sessions';
import type { Processes } from '../shell/processes';
import type { Installation } from '../shell/variables';

/** Skills and commands, by their files. */
export interface UsedSkills {
  inSession: Set<string>;
  inTurn: Set<string>;
}

/** What all the plugins of one host share. */
export interface HostState {
  /** The working folder where there is no session. */
  cwd: string;
  startsAtLoad: boolean;
  /** Claude Code's name for each MCP tool whose name had to be shortened for the model. */
  fullToolNames: Map<string, string>;
  /** The skills that each open session has used. They are kept here, to outlast a reload. */
  usedSkills: Map<string, UsedSkills>;
}

/** What the hooks, prompts and servers of one loaded plugin share. */
export interface RunningPlugin extends HostState {
  ctx: PluginContext;
  setup: PluginSetup;
  bundle: Bundle;
  dialect: Dialect;
  hooks: CommandHook[];
  /** Whether a hook may write variables for the shell to CLAUDE_ENV_FILE. */
  usesEnvFile: boolean;
  knownChecks: KnownChecks;
  installation: Installation;
  processes: Processes;
  sessions: Map<string, HookSession>;
  /** Each returns what the model is told once in a session, if there is anything yet. */
  contextSources: (() => string | undefined)[];
}
