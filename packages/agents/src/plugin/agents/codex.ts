import path from 'node:path';
import { valueAt } from '@hermes/system';
import { stringify as toToml } from 'smol-toml';
import { STUB_TEXT } from '../../codec/command-stubs';
import { readSettings } from '../../settings/read-settings';
import { fieldsOf } from '../../settings/settings-file';
import type { AgentContext } from '../../table/agent';
import { codex } from '../../table/agents';
import { switchedOff, turnedOffBy } from '../../table/switches';
import {
  MANIFEST,
  noModelEvent,
  PLUGIN_ID,
  PLUGIN_NAME,
  supportsAllBut,
  type AgentPlugin,
  type OfferedSubagent,
} from '../agent-plugin';
import { byEvent, commandHook, marketplaceFiles } from '../marketplace';
import { allowedTools, filesOf, markdown, skillFiles } from '../offer-files';

const APPROVAL =
  'Start Codex, and trust the hooks of Hermes when it says that hooks need review. Until then "codex exec" skips them in silence, and nothing is enforced.';

const configFile = (context: AgentContext) => path.join(codex.folder(context), 'config.toml');

/** By event, the key below `hooks.state` at which Codex records its trust in our hook. */
const TRUST_KEYS = byEvent(codex, (name) => {
  const event = name.replace(/\B[A-Z]/g, '_$&').toLowerCase();
  return `${PLUGIN_ID}:hooks/hooks.json:${event}:0:0`;
});

const trustOf = (file: string) => fieldsOf(valueAt(readSettings(file), 'hooks.state'));

export const codexPlugin: AgentPlugin = {
  agent: codex,
  support: supportsAllBut({
    redactError: 'Codex sends no event when one of its own tools fails.',
    blockModel: noModelEvent('Codex'),
    redactReply: "Codex lets no hook change the model's reply.",
  }),
  approval: APPROVAL,

  files(wiring) {
    // Terminals share one server, so each relay must learn whose questions it is to show.
    const nameSession = {
      type: 'mcp_tool',
      server: PLUGIN_NAME,
      tool: wiring.sessionTool,
      input: { session_id: '${session_id}' },
    };
    const hooks = byEvent(codex, (name) => {
      const hook = commandHook(codex, name, wiring, codex.timeout.end);
      return [{ hooks: name === 'SessionStart' ? [hook, nameSession] : [hook] }];
    });
    return marketplaceFiles({ hooks }, wiring);
  },

  // These lie outside the plugin, as a change inside it would need a new approval.
  offerFolders: ['skills', 'agents'],
  offerFiles: ({ skills, commands, subagents }) => ({
    ...skillFiles('skills', skills),
    ...filesOf(commands, ({ name, runs, description }) => [
      `skills/command.${name}/SKILL.md`,
      markdown({ name: `${PLUGIN_NAME}:${runs}`, description }, STUB_TEXT),
    ]),
    ...filesOf(commands, ({ name }) => [
      `skills/command.${name}/agents/openai.yaml`,
      'policy:\n  allow_implicit_invocation: false\n',
    ]),
    ...filesOf(subagents, (subagent) => [`agents/${subagent.name}.toml`, roleOf(subagent)]),
  }),

  registration(folder, context) {
    const file = configFile(context);
    const own = (name: string) => path.join(codex.folder(context), name);
    const cache = own(`plugins/cache/${PLUGIN_NAME}`);
    const source = { source_type: 'local', source: folder };
    return {
      settings: [
        { file, path: ['marketplaces', PLUGIN_NAME], value: source },
        { file, path: ['plugins', PLUGIN_ID], value: { enabled: true } },
      ],
      links: ['skills', 'agents'].map((name) => ({
        file: own(`${name}/${PLUGIN_NAME}`),
        target: path.join(folder, name),
      })),
      copy: { from: 'plugin', to: path.join(cache, PLUGIN_NAME, MANIFEST.version) },
      traces: {
        settings: Object.keys(trustOf(file))
          .filter((key) => key.startsWith(`${PLUGIN_ID}:`))
          .map((key) => ({ file, path: ['hooks', 'state', key] })),
        folders: [cache],
      },
    };
  },

  obstacles(context) {
    const file = configFile(context);
    const trust = trustOf(file);
    const states = Object.entries(TRUST_KEYS).map(([event, key]) => ({
      event,
      state: fieldsOf(trust[key]),
    }));
    const disabled = states.filter(({ state }) => state.enabled === false);
    return [
      ...switchedOff(codex, PLUGIN_NAME, context),
      valueAt(readSettings(file), 'features.plugins') === false &&
        turnedOffBy(codex, `${file} sets features.plugins`),
      states.some(({ state }) => !state.trusted_hash) && `Its approval is pending. ${APPROVAL}`,
      disabled.length > 0 &&
        `Our hooks for ${disabled.map(({ event }) => event).join(', ')} are turned off. Turn them on with /hooks in Codex.`,
    ].filter((text) => typeof text === 'string');
  },
};

/** Codex cannot take tools from a subagent, so one that may not edit gets a read-only sandbox. */
function roleOf(subagent: OfferedSubagent): string {
  const { name, description, prompt } = subagent;
  const mayEdit = allowedTools('codex', subagent)?.includes('apply_patch') ?? true;
  const sandbox = mayEdit ? {} : { sandbox_mode: 'read-only' };
  return toToml({ name, description, developer_instructions: prompt, ...sandbox });
}
