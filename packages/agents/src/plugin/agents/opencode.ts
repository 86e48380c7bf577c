import path from 'node:path';
import { isSwitchedOn } from '@hermes/config';
import { AGENT_TOOLS } from '@hermes/plugin-api';
import { markedStub } from '../../codec/command-stubs';
import { openCode } from '../../table/agents';
import { turnedOffBy } from '../../table/switches';
import {
  jsonText,
  noSubagentEvent,
  PLUGIN_NAME,
  supportsAllBut,
  type AgentPlugin,
  type OfferedSubagent,
} from '../agent-plugin';
import { allowedTools, skillFiles } from '../offer-files';

const MODULE = `${PLUGIN_NAME}.js`;

export const openCodePlugin: AgentPlugin = {
  agent: openCode,
  support: supportsAllBut({
    ask: 'OpenCode has no dialog for a plugin, so the call is denied.',
    redactReply:
      'OpenCode shows a reply as it streams, and takes the change only once it is whole.',
    subagentGoOn: noSubagentEvent('OpenCode'),
  }),

  files: (wiring) => ({ [MODULE]: wiring.module() }),

  // The module adds these to OpenCode's config.
  offerFolders: ['offers'],
  offerFiles: ({ skills, commands, subagents }) => ({
    ...skillFiles('offers/skills', skills),
    'offers/config.json': jsonText({
      command: Object.fromEntries(
        commands.map(({ name, runs, description }) => [
          name,
          { description, template: markedStub(runs, '$ARGUMENTS') },
        ]),
      ),
      agent: Object.fromEntries(subagents.map((subagent) => [subagent.name, agentOf(subagent)])),
    }),
  }),

  registration: (folder, context) => ({
    links: [
      {
        file: path.join(openCode.folder(context), 'plugins', MODULE),
        target: path.join(folder, MODULE),
      },
    ],
  }),

  obstacles: ({ env }) =>
    isSwitchedOn(env.OPENCODE_PURE) ? [turnedOffBy(openCode, 'OPENCODE_PURE is set')] : [],
};

/** It only denies, since an `allow` would overrule the user's own permissions. */
function agentOf(subagent: OfferedSubagent) {
  const { description, prompt } = subagent;
  const allowed = allowedTools('opencode', subagent);
  const denied = AGENT_TOOLS.opencode.filter(({ tool }) => allowed?.includes(tool) === false);
  const permission = Object.fromEntries(denied.map(({ tool }) => [tool, 'deny']));
  return { mode: 'subagent', description, prompt, permission };
}
