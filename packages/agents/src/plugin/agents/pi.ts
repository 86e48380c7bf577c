import path from 'node:path';
import { pi } from '../../table/agents';
import { PLUGIN_NAME, supportsAllBut, type AgentPlugin } from '../agent-plugin';

const MODULE = `${PLUGIN_NAME}.js`;

export const piPlugin: AgentPlugin = {
  agent: pi,
  support: supportsAllBut({
    subagents: 'pi has no subagents.',
    subagentGoOn: 'pi has no subagents.',
  }),

  files: (wiring) => ({ [MODULE]: wiring.module() }),

  // The plugins run in pi's own process, and register all that they offer there.
  offerFolders: [],
  offerFiles: () => ({}),

  registration: (folder, context) => ({
    links: [
      {
        file: path.join(pi.folder(context), 'extensions', MODULE),
        target: path.join(folder, MODULE),
      },
    ],
  }),

  obstacles: () => [],
};
