import type { PluginContext, PluginSetup } from '@hermes/plugin-api';
import type { HookRunner } from './runner';
import type { Sessions } from './sessions';

/** What the handlers of one plugin's hooks share. */
export interface HookHost {
  ctx: PluginContext;
  setup: PluginSetup;
  runner: HookRunner;
  sessions: Sessions;
  /** Claude Code's name for each MCP tool whose name had to be shortened for the model. */
  fullToolNames: ReadonlyMap<string, string>;
}
