import type { AgentPlugin } from './agent-plugin';
import { claudeCodePlugin } from './agents/claude-code';
import { codexPlugin } from './agents/codex';
import { copilotPlugin } from './agents/copilot';
import { geminiPlugin } from './agents/gemini';
import { openCodePlugin } from './agents/opencode';
import { piPlugin } from './agents/pi';

/** Our plugin for each agent that takes one, by the agent's name. */
export const AGENT_PLUGINS: ReadonlyMap<string, AgentPlugin> = new Map(
  [claudeCodePlugin, codexPlugin, geminiPlugin, copilotPlugin, openCodePlugin, piPlugin].map(
    (plugin) => [plugin.agent.name, plugin],
  ),
);
