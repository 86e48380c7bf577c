import path from 'node:path';
import { valueAt } from '@hermes/system';
import { markedStub } from '../../codec/command-stubs';
import { readSettings } from '../../settings/read-settings';
import type { AgentContext } from '../../table/agent';
import { copilot } from '../../table/agents';
import { disabledIn } from '../../table/enabled-plugins';
import { turnedOffBy } from '../../table/switches';
import { noModelEvent, PLUGIN_ID, supportsAllBut, type AgentPlugin } from '../agent-plugin';
import { byEvent, marketplaceFiles, marketplaceSettings } from '../marketplace';
import { allowedTools, filesOf, markdown, skillFiles } from '../offer-files';

const PROJECT_FILES = ['.github/copilot/settings.json', '.github/copilot/settings.local.json'];

const settingsFile = (context: AgentContext) => path.join(copilot.folder(context), 'settings.json');

export const copilotPlugin: AgentPlugin = {
  agent: copilot,
  support: supportsAllBut({
    redactError: "Copilot CLI lets no hook replace a tool's error.",
    blockModel: noModelEvent('Copilot CLI'),
    redactReply: "Copilot CLI lets no hook change the model's reply.",
  }),

  files(wiring) {
    const timeoutSec = wiring.hookTimeoutMs / 1000;
    const hooks = byEvent(copilot, (name) => [
      { type: 'command', bash: wiring.hookCommand(name), timeoutSec },
    ]);
    return marketplaceFiles({ version: 1, hooks }, wiring);
  },

  offerFolders: ['plugin/skills', 'plugin/commands', 'plugin/agents'],
  offerFiles: ({ skills, commands, subagents }) => ({
    ...skillFiles('plugin/skills', skills),
    ...filesOf(commands, ({ name, runs, description }) => [
      `plugin/commands/${name}.md`,
      markdown({ description, 'disable-model-invocation': true }, markedStub(runs, '')),
    ]),
    ...filesOf(subagents, (subagent) => {
      const { name, description, prompt } = subagent;
      const tools = allowedTools('copilot', subagent);
      return [`plugin/agents/${name}.agent.md`, markdown({ name, description, tools }, prompt)];
    }),
  }),

  registration: (folder, context) => ({
    settings: marketplaceSettings(settingsFile(context), folder),
  }),

  obstacles: (context) => [
    ...[settingsFile(context), ...PROJECT_FILES.map((file) => path.join(context.cwd, file))]
      .filter((file) => valueAt(readSettings(file), 'disableAllHooks') === true)
      .map((file) => turnedOffBy(copilot, `${file} sets disableAllHooks`)),
    ...disabledIn(copilot, PLUGIN_ID, PROJECT_FILES, context),
  ],
};
