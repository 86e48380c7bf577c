import path from 'node:path';
import { stringify as toToml } from 'smol-toml';
import { markedStub } from '../../codec/command-stubs';
import type { AgentContext } from '../../table/agent';
import { gemini } from '../../table/agents';
import { enablementFile, isExtensionDisabled } from '../../table/gemini-extensions';
import { switchedOff } from '../../table/switches';
import {
  jsonText,
  MANIFEST,
  noSubagentEvent,
  PLUGIN_NAME,
  supportsAllBut,
  type AgentPlugin,
} from '../agent-plugin';
import { byEvent, HOOKS_FILE, mcpServers } from '../marketplace';
import { allowedTools, filesOf, markdown, skillFiles } from '../offer-files';

const extensionsFolder = (context: AgentContext) => path.join(gemini.folder(context), 'extensions');

export const geminiPlugin: AgentPlugin = {
  agent: gemini,
  support: supportsAllBut({
    redactReply:
      'Gemini CLI shows a hook a reply only in pieces, and a changed piece loses its tool calls.',
    subagentGoOn: noSubagentEvent('Gemini CLI'),
    compact:
      'Gemini CLI tells only of /compress, and not when it shortens a conversation by itself.',
  }),

  files(wiring) {
    const hooks = byEvent(gemini, (name) => {
      const isEnd = gemini.codec.kindOf(name) === 'session-end';
      const timeout = isEnd ? gemini.timeout.end : wiring.hookTimeoutMs;
      const command = wiring.hookCommand(name);
      return [{ hooks: [{ type: 'command', name: PLUGIN_NAME, command, timeout }] }];
    });
    return {
      'plugin/gemini-extension.json': jsonText({ ...MANIFEST, mcpServers: mcpServers(wiring) }),
      [HOOKS_FILE]: jsonText({ hooks }),
    };
  },

  offerFolders: ['plugin/skills', 'plugin/commands', 'plugin/agents'],
  offerFiles: ({ skills, commands, subagents }) => ({
    ...skillFiles('plugin/skills', skills),
    ...filesOf(commands, ({ name, runs, description }) => [
      `plugin/commands/${name}.toml`,
      toToml({ description, prompt: markedStub(runs, '{{args}}') }),
    ]),
    ...filesOf(subagents, (subagent) => {
      const { name, description, prompt } = subagent;
      const tools = allowedTools('gemini', subagent);
      return [`plugin/agents/${name}.md`, markdown({ name, description, tools }, prompt)];
    }),
  }),

  registration: (folder, context) => ({
    links: [
      {
        file: path.join(extensionsFolder(context), PLUGIN_NAME),
        target: path.join(folder, 'plugin'),
      },
    ],
    traces: {
      settings: [{ file: enablementFile(extensionsFolder(context)), path: [PLUGIN_NAME] }],
      folders: [],
    },
  }),

  obstacles: (context) => [
    ...switchedOff(gemini, PLUGIN_NAME, context),
    ...(isExtensionDisabled(extensionsFolder(context), PLUGIN_NAME, context.cwd)
      ? [`The extension is disabled here. Run "gemini extensions enable ${PLUGIN_NAME}".`]
      : []),
  ],
};
