import { AGENTS, type AgentContext } from '@hermes/agents';
import { loadPluginsFor } from './ask-host';
import { attachedInstallations } from './installations';

/**
 * Rewrites the skills, commands and subagents of each attached agent. Its host would do so too, but
 * only after the agent has read them at its start, which is one session late.
 */
export async function refreshOffers(context: AgentContext): Promise<void> {
  const hosted = attachedInstallations(context).filter(({ plugin }) =>
    AGENTS.has(plugin.agent.name),
  );
  await Promise.all(hosted.map(loadPluginsFor));
}
