import path from 'node:path';
import { claudeCode, CLAUDE_PROJECT_FILES } from '../../table/agents';
import { disabledIn } from '../../table/enabled-plugins';
import { switchedOff } from '../../table/switches';
import {
  PLUGIN_ID,
  PLUGIN_NAME,
  supportsAllBut,
  type AgentPlugin,
  type OfferedSkill,
} from '../agent-plugin';
import { byEvent, commandHook, marketplaceFiles, marketplaceSettings } from '../marketplace';
import { filesOf, markdown, skillFiles } from '../offer-files';

/** Claude Code would run a command that follows `!` as it reads the skill, and no guard would see it. */
const withoutInlineShell = (skill: OfferedSkill) => ({
  ...skill,
  body: skill.body.replaceAll('!`', '! `').replaceAll('```!', '```sh'),
});

export const claudeCodePlugin: AgentPlugin = {
  agent: claudeCode,
  support: supportsAllBut({}),

  files(wiring) {
    const hooks = byEvent(claudeCode, (name) => [
      { hooks: [commandHook(claudeCode, name, wiring, claudeCode.timeout.end)] },
    ]);
    return {
      ...marketplaceFiles({ hooks, modules: ['./hermes.js'] }, wiring),
      'plugin/hooks/hermes.js': wiring.module(),
    };
  },

  // The module registers the commands, and runs a typed skill as the command of that name.
  offerFolders: ['plugin/skills', 'plugin/agents'],
  offerFiles: ({ skills, commands, subagents }) => ({
    ...skillFiles('plugin/skills', skills.map(withoutInlineShell), (skill) => ({
      'user-invocable': commands.some(({ name }) => name === skill.name),
    })),
    ...filesOf(subagents, ({ prompt, ...fields }) => [
      `plugin/agents/${fields.name}.md`,
      markdown(fields, prompt),
    ]),
  }),

  registration(folder, context) {
    const own = (file: string) => path.join(claudeCode.folder(context), file);
    const knownSource = { file: own('plugins/known_marketplaces.json'), path: [PLUGIN_NAME] };
    return {
      settings: marketplaceSettings(own('settings.json'), folder),
      knownSource,
      traces: {
        settings: [
          knownSource,
          { file: own('plugins/installed_plugins.json'), path: ['plugins', PLUGIN_ID] },
        ],
        folders: [own(`plugins/cache/${PLUGIN_NAME}`)],
      },
    };
  },

  obstacles: (context) => [
    ...switchedOff(claudeCode, PLUGIN_NAME, context),
    ...disabledIn(claudeCode, PLUGIN_ID, CLAUDE_PROJECT_FILES, context),
  ],
};
