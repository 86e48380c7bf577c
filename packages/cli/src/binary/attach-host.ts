// The resident host of an agent that `hermes attach` has attached. It runs from the copy in the home.
import { AGENT_PLUGINS, AGENTS } from '@hermes/agents';
import { serve, type Host } from '@hermes/attach';
import { workingFolder } from '@hermes/system';
import { installationOf, renew } from '../attach/installations';
import { readOffers } from '../attach/offers';
import { AgentHandler } from '../host/agent-handler';
import { homeOf } from '../host/folder';
import type { Project } from '../host/project';
import { copyOptions } from './copy-options';

const contextOf = (folder: string) => ({
  home: homeOf(folder),
  env: process.env,
  cwd: workingFolder(),
});

function createHandler(host: Host, [agentName = '']: string[]): AgentHandler {
  const agent = AGENTS.get(agentName);
  if (!agent) throw new Error(`There is no agent "${agentName}".`);
  const onLoad = (project: Project) => writeOffers(host.folder, agentName, project);
  return new AgentHandler(agent, host, { ...copyOptions(host.folder), onLoad });
}

async function writeOffers(folder: string, agentName: string, project: Project): Promise<void> {
  const plugin = AGENT_PLUGINS.get(agentName);
  const installation = plugin && installationOf(plugin, contextOf(folder));
  if (!installation?.exists) return;
  const errors: unknown[] = [];
  const offers = await readOffers(project, (error) => {
    errors.push(error);
  });
  await installation.writeOffers(offers);
  if (errors.length > 0) throw errors[0];
}

void serve({ createHandler, renew: (folder) => renew(contextOf(folder)) });
