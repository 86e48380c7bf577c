import type { PluginContext, PluginSetup } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import type { CommandHook } from './read-hooks';
import type { HookSession } from './sessions';
import type { Processes } from '../shell/processes';
import type { Installation } from '../shell/variables';

/** What all the plugins of one host share. */
export interface HostState {
  /** The working folder where there is no session. */
  cwd: string;
  startsAtLoad: boolean;
  /** Claude Code's name for each MCP tool whose name had to be shortened for the model. */
  fullToolNames: Map<string, string>;
  /** Each loaded copy of a plugin. During a reload there are two. */
  copies: Set<{ root: string; guards: number; skippedHooks: number }>;
}

/** What the hooks, prompts and servers of one loaded plugin share. */
export interface RunningPlugin extends HostState {
  ctx: PluginContext;
  setup: PluginSetup;
  bundle: Bundle;
  hooks: CommandHook[];
  installation: Installation;
  processes: Processes;
  sessions: Map<string, HookSession>;
}
