// The table of agents. `npm run test:agents` checks it against the real ones.
import path from 'node:path';
import { expandTilde, userHome } from '@hermes/system';
import {
  claudeCodeCodec,
  codexCodec,
  copilotCodec,
  geminiCodec,
  hermesCodec,
  openCodeCodec,
} from '../codec/protocols';
import type { Agent, AgentInfo, SettingsAgent } from './agent';
import { enabledPlugins, isRecordedIn } from './enabled-plugins';
import { enabledExtensions } from './gemini-extensions';
import { geminiCanAsk } from './gemini-questions';
import { withTilde } from './home-paths';

const TRUSTED_FOLDERS_ONLY =
  'runs hooks only in folders that you have approved as trusted. Start a new session, and review them with /hooks.';

const hermes: SettingsAgent = {
  name: 'hermes',
  title: 'the Python Hermes',
  label: 'Hermes',
  program: 'hermes',
  folder: ({ home }) => home,
  livesInHermesHome: true,
  codec: hermesCodec,
  contextAt: 'turn-start',
  showsNotices: () => false,
  // On exit its CLI waits 30 s, and its gateway 10 s.
  waitsMs: { usual: 30_000, end: 10_000 },
  settingsFile: 'config.yaml',
  format: 'yaml',
  groupsHooks: false,
  timeout: { usual: 30, end: 60 },
  switches: [],
  safeModeVariable: 'HERMES_SAFE_MODE',
  approval:
    'Hermes skips each new hook until you approve it: answer its prompt, or run it once with --accept-hooks.',
};

export const CLAUDE_PROJECT_FILES = ['.claude/settings.json', '.claude/settings.local.json'];

export const claudeCode: SettingsAgent = {
  name: 'claude-code',
  title: 'Claude Code',
  program: 'claude',
  folder: ({ env }) => path.resolve(env.CLAUDE_CONFIG_DIR || path.join(userHome(env), '.claude')),
  projectsFile: ({ env }) => path.resolve(env.CLAUDE_CONFIG_DIR || userHome(env), '.claude.json'),
  tempVariable: 'CLAUDE_CODE_TMPDIR',
  codec: claudeCodeCodec,
  // After a hook for PreCompact, Claude Code shows the user its whole command.
  moduleEvents: ['ModelRequest', 'ModelReply', 'PreCompact'],
  contextAt: 'session-start',
  showsNotices: (args) => !args.includes('-p') && !args.includes('--print'),
  toolPrefix: 'mcp__plugin_hermes_hermes__',
  projectVariable: 'CLAUDE_PROJECT_DIR',
  asksBy: () => 'answer',
  ownPlugins: (context) =>
    enabledPlugins(
      'enabledPlugins',
      [
        path.join(claudeCode.folder(context), 'settings.json'),
        ...CLAUDE_PROJECT_FILES.map((file) => path.join(context.cwd, file)),
      ],
      (id) =>
        isRecordedIn(path.join(claudeCode.folder(context), 'plugins/installed_plugins.json'), id),
    ),
  waitsMs: { usual: 10_000, end: 4000 },
  settingsFile: 'settings.json',
  format: 'json',
  groupsHooks: true,
  canBlockOnFailure: true,
  timeout: { usual: 10, end: 10 },
  permission: {
    section: 'permissions',
    key: 'allow',
    // A rule is a gitignore pattern, in which an absolute path starts with two slashes.
    entries: (folder) =>
      ['Edit', 'Read'].map((tool) => `${tool}(/${folder.replace(/[\\*?[\]]/g, '\\$&')}/**)`),
  },
  switches: [
    {
      file: 'settings.json',
      projectFiles: CLAUDE_PROJECT_FILES,
      setting: 'disableAllHooks',
      isOff: (value) => value === true,
    },
  ],
  approval: `Claude Code ${TRUSTED_FOLDERS_ONLY}`,
};

export const codex: SettingsAgent = {
  name: 'codex',
  title: 'Codex',
  program: 'codex',
  folder: ({ env }) => path.resolve(env.CODEX_HOME || path.join(userHome(env), '.codex')),
  projectsFile: (context) => path.join(codex.folder(context), 'config.toml'),
  codec: codexCodec,
  contextAt: 'session-start',
  showsNotices: (args) => !args.includes('exec') && !args.includes('e'),
  toolPrefix: 'mcp__hermes__',
  asksBy: () => 'relay',
  ownPlugins: (context) =>
    enabledPlugins('plugins', [path.join(codex.folder(context), 'config.toml')]),
  waitsMs: { usual: 10_000, end: 3000 },
  settingsFile: 'hooks.json',
  format: 'json',
  groupsHooks: true,
  canBlockOnFailure: true,
  trustsByPlace: true,
  timeout: { usual: 10, end: 3 },
  switches: ['features.hooks', 'features.codex_hooks'].map((setting) => ({
    file: 'config.toml',
    projectFiles: ['.codex/config.toml'],
    setting,
    isOff: (value) => value === false,
  })),
  approval: 'Codex skips a new hook until you approve it: open /hooks in Codex and trust these.',
};

const GEMINI_FILES = { file: 'settings.json', projectFiles: ['.gemini/settings.json'] };

export const gemini: SettingsAgent = {
  name: 'gemini',
  title: 'Gemini CLI',
  program: 'gemini',
  folder: ({ env }) => path.resolve(env.GEMINI_CLI_HOME || userHome(env), '.gemini'),
  projectsFile: (context) => path.join(gemini.folder(context), 'projects.json'),
  codec: geminiCodec,
  hidesResultsInRequests: true,
  // Context at SessionStart would break `gemini -p "/command"`.
  contextAt: 'turn-start',
  subagentTool: 'invoke_agent',
  showsNotices: () => true,
  toolPrefix: 'mcp_hermes_',
  ownPlugins: (context) =>
    enabledExtensions(path.join(gemini.folder(context), 'extensions'), context.cwd),
  asksBy: (process, context) =>
    geminiCanAsk(process, gemini.folder(context), context) ? 'answer' : undefined,
  waitsMs: { usual: 10_000, end: 4000 },
  settingsFile: 'settings.json',
  format: 'json',
  groupsHooks: true,
  // Without a name, Gemini CLI shows the whole command while a hook runs.
  namesHooks: true,
  timeout: { usual: 10_000, end: 10_000 },
  permission: {
    section: 'context',
    key: 'includeDirectories',
    entries: (folder, env) => [withTilde(folder, env)],
    needsLastingFolder: true,
  },
  switches: [
    { ...GEMINI_FILES, setting: 'hooksConfig.enabled', isOff: (value) => value === false },
    {
      ...GEMINI_FILES,
      setting: 'hooksConfig.disabled',
      isOff: (names, hookName) => Array.isArray(names) && names.includes(hookName),
    },
  ],
  approval: `Gemini CLI ${TRUSTED_FOLDERS_ONLY}`,
};

export const copilot: Agent = {
  name: 'copilot',
  title: 'Copilot CLI',
  program: 'copilot',
  folder: ({ env }) => path.resolve(env.COPILOT_HOME || path.join(userHome(env), '.copilot')),
  codec: copilotCodec,
  contextAt: 'session-start',
  showsNotices: () => false,
  toolPrefix: 'hermes-',
  // It starts a plugin's hooks in the plugin's own folder.
  projectVariable: 'COPILOT_PROJECT_DIR',
  asksBy: () => 'answer',
  ownPlugins: (context) =>
    enabledPlugins('enabledPlugins', [path.join(copilot.folder(context), 'settings.json')]),
};

export const openCode: Agent = {
  name: 'opencode',
  title: 'OpenCode',
  program: 'opencode',
  folder: ({ env }) =>
    path.resolve(env.XDG_CONFIG_HOME || path.join(userHome(env), '.config'), 'opencode'),
  codec: openCodeCodec,
  contextAt: 'turn-start',
  subagentTool: 'task',
  showsNotices: (args) => !args.includes('run'),
  toolPrefix: 'hermes_',
};

/** pi sends no events: plugins run in its own process, through its adapter. */
export const pi: AgentInfo = {
  name: 'pi',
  title: 'pi',
  program: 'pi',
  folder: ({ env }) => path.resolve(expandTilde(env.PI_CODING_AGENT_DIR || '~/.pi/agent', env)),
};

const byName = <Row extends AgentInfo>(rows: Row[]): ReadonlyMap<string, Row> =>
  new Map(rows.map((row) => [row.name, row]));

/** The agents that take hooks in their settings, by name. */
export const SETTINGS_AGENTS = byName([hermes, claudeCode, codex, gemini]);

/** The agents that send events to a hook, by name. */
export const AGENTS = byName<Agent>([...SETTINGS_AGENTS.values(), copilot, openCode]);

/** Every agent, by name. */
export const KNOWN_AGENTS = byName<AgentInfo>([...AGENTS.values(), pi]);

/** An agent's name in a list or a heading. */
export function agentLabel(name: string): string {
  const agent = KNOWN_AGENTS.get(name);
  return agent?.label ?? agent?.title ?? name;
}
