// The resident host of an agent that `hermes attach` has attached. It runs from the copy in the home.
import path from 'node:path';
import { AGENTS } from '@hermes/agents';
import { readOrigin, serve, type Host } from '@hermes/attach';
import { AgentHandler } from '../host/agent-handler';
import { COPIED_CLEANER, homeOf } from '../host/folder';
import { installRuntime } from '../host/runtime';
import { CLI_FOLDER } from '../packages';
import { HERMES_HOST } from './hermes-host';

function createHandler(host: Host, [agentName = '']: string[]): AgentHandler {
  const agent = AGENTS.get(agentName);
  if (!agent) throw new Error(`There is no agent "${agentName}".`);
  return new AgentHandler(agent, host, {
    commandName: HERMES_HOST.commandName,
    formats: HERMES_HOST.formats,
    home: homeOf(host.folder),
    cache: true,
    // Plugins that npm installed lie beside the original, where `hermes plugins list` finds them.
    hostDir: readOrigin(host.folder) ?? CLI_FOLDER,
    bundled: path.join(CLI_FOLDER, COPIED_CLEANER),
  });
}

void serve({ createHandler, renew: (folder) => installRuntime({ home: homeOf(folder) }) });
