import type { EventKind, SettingsAgent, SettingsAgentName, WantedEvent } from '@hermes/agents';
import { AGENT_TOOLS } from '@hermes/plugin-api';

/** The matchers that earlier versions wrote, and that are still in users' settings. */
const FORMER_MATCHERS: Record<SettingsAgentName, string[]> = {
  hermes: ['write_file|patch|terminal'],
  'claude-code': ['Write|Edit|MultiEdit|NotebookEdit|Bash'],
  codex: [],
  gemini: ['write_file|replace|run_shell_command'],
};

const CHANGING_KINDS = ['shell', 'python', 'write', 'edit', 'patch', 'diff'];
const UNUSED_EVENTS: EventKind[] = ['command', 'subagent-stop', 'compact', 'before-model', 'reply'];

/** The events of an agent that the cleaner needs. Each costs a process, so it takes no others. */
export function wantedEvents(agent: SettingsAgent): WantedEvent[] {
  const { name: agentName, codec, contextAt, subagentTool } = agent;
  const tools = AGENT_TOOLS[agentName].flatMap(({ tool, kind }) =>
    CHANGING_KINDS.includes(kind) ? tool : [],
  );
  return Object.entries(codec.events).flatMap(([name, kind]) => {
    if (UNUSED_EVENTS.includes(kind) || (kind === 'turn-start' && contextAt !== kind)) return [];
    if (kind !== 'before-tool' && kind !== 'after-tool') return { name };
    const names = new Set(tools);
    if (kind === 'before-tool' && subagentTool) names.add(subagentTool);
    return { name, matcher: [...names].join('|'), formerMatchers: FORMER_MATCHERS[agentName] };
  });
}
