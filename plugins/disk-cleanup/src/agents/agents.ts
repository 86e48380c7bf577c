// The table of agents. The adapter, `attach` and `doctor` read it, and `npm run test:agents` tries it.
import path from 'node:path';
import { configFile } from '@hermes/config';
import type { Environment } from '@hermes/plugin-api';
import { userHome } from '@hermes/system';
import type { Agent, Moment } from './agent';
import { withTilde } from './home-paths';
import { CLAUDE_CODE_TOOLS, CODEX_TOOLS, GEMINI_TOOLS, HERMES_TOOLS } from './tool-effects';

const HOOK_NAME = 'disk-cleanup';

const inFolder = (variable: string, name: string, file: string) => (_: string, env: Environment) =>
  path.resolve(env[variable] || path.join(userHome(env), name), file);

const additionalContext = (sentence: string, event: string) => ({
  hookSpecificOutput: { hookEventName: event, additionalContext: sentence },
});

const CLAUDE_STYLE_EVENTS: Record<string, Moment> = {
  SessionStart: 'session-start',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  Stop: 'turn-end',
  SessionEnd: 'session-end',
};

const hermes: Agent = {
  title: 'the Python Hermes',
  program: 'hermes',
  settingsFile: configFile,
  format: 'yaml',
  events: {
    on_session_start: 'session-start',
    pre_llm_call: 'turn-start',
    pre_tool_call: 'before-tool',
    post_tool_call: 'after-tool',
    // Despite its name, this comes after every turn.
    on_session_end: 'turn-end',
    on_session_finalize: 'session-end',
    // This comes just before on_session_end, with the reply, if the turn had one.
    post_llm_call: 'turn-end',
    subagent_start: 'subagent-start',
  },
  tools: HERMES_TOOLS,
  formerMatcher: 'write_file|patch|terminal',
  context: (sentence) => ({ context: sentence }),
  showsMessages: () => false,
  timeout: { usual: 30, end: 60 },
  // On exit its CLI waits 30 s, and its gateway 10 s.
  waitsMs: { usual: 30_000, end: 10_000 },
  switches: [],
  approval:
    'Hermes skips each new hook until you approve it: answer its prompt, or run it once with --accept-hooks.',
};

const claudeCode: Agent = {
  title: 'Claude Code',
  program: 'claude',
  settingsFile: inFolder('CLAUDE_CONFIG_DIR', '.claude', 'settings.json'),
  format: 'json',
  events: {
    ...CLAUDE_STYLE_EVENTS,
    PostToolUseFailure: 'after-tool',
    SubagentStart: 'subagent-start',
  },
  tools: CLAUDE_CODE_TOOLS,
  formerMatcher: 'Write|Edit|MultiEdit|NotebookEdit|Bash',
  context: additionalContext,
  showsMessages: (args) => !args.includes('-p') && !args.includes('--print'),
  timeout: { usual: 10, end: 10 },
  waitsMs: { usual: 10_000, end: 4000 },
  permission: {
    section: 'permissions',
    key: 'allow',
    // A rule is a gitignore pattern, in which an absolute path starts with two slashes.
    entries: (root) =>
      ['Edit', 'Read'].map((tool) => `${tool}(/${root.replace(/[\\*?[\]]/g, '\\$&')}/**)`),
    cost: 'Claude Code may ask at each use of its scratch folder, and refuses it under --print.',
  },
  switches: [
    {
      file: 'settings.json',
      projectFiles: ['.claude/settings.json', '.claude/settings.local.json'],
      path: ['disableAllHooks'],
      isOff: (value) => value === true,
    },
  ],
  approval:
    'Claude Code runs hooks only in folders that you have approved as trusted. Start a new session, and review them with /hooks.',
};

const codex: Agent = {
  title: 'Codex',
  program: 'codex',
  settingsFile: inFolder('CODEX_HOME', '.codex', 'hooks.json'),
  format: 'json',
  events: { ...CLAUDE_STYLE_EVENTS, SubagentStart: 'subagent-start' },
  tools: CODEX_TOOLS,
  context: additionalContext,
  showsMessages: (args) => !args.includes('exec') && !args.includes('e'),
  timeout: { usual: 10, end: 3 },
  waitsMs: { usual: 10_000, end: 3000 },
  switches: ['hooks', 'codex_hooks'].map((feature) => ({
    file: 'config.toml',
    projectFiles: ['.codex/config.toml'],
    path: ['features', feature],
    isOff: (value) => value === false,
  })),
  approval: 'Codex skips a new hook until you approve it: open /hooks in Codex and trust these.',
};

const geminiFiles = { file: 'settings.json', projectFiles: ['.gemini/settings.json'] };

const gemini: Agent = {
  title: 'Gemini CLI',
  program: 'gemini',
  settingsFile: (_, env) =>
    path.resolve(env.GEMINI_CLI_HOME || userHome(env), '.gemini', 'settings.json'),
  format: 'json',
  events: {
    SessionStart: 'session-start',
    BeforeTool: 'before-tool',
    AfterTool: 'after-tool',
    AfterAgent: 'turn-end',
    SessionEnd: 'session-end',
    // Context given at SessionStart would break `gemini -p "/command"`.
    BeforeAgent: 'turn-start',
  },
  tools: GEMINI_TOOLS,
  formerMatcher: 'write_file|replace|run_shell_command',
  subagentTool: 'invoke_agent',
  context: additionalContext,
  showsMessages: () => true,
  // Without a name, Gemini CLI shows the whole command while a hook runs.
  hookFields: { name: HOOK_NAME },
  timeout: { usual: 10_000, end: 10_000 },
  waitsMs: { usual: 10_000, end: 4000 },
  permission: {
    section: 'context',
    key: 'includeDirectories',
    entries: (root, env) => [withTilde(root, env)],
    needsLastingFolder: true,
    cost: "Gemini CLI's file tools refuse its scratch folder, so only its shell can use it.",
    caution:
      'Gemini CLI asks once whether to trust that folder: choose "Yes, and remember". It does not start if the folder is missing, so run detach before you delete it, and attach on each machine that shares these settings.',
  },
  switches: [
    { ...geminiFiles, path: ['hooksConfig', 'enabled'], isOff: (value) => value === false },
    {
      ...geminiFiles,
      path: ['hooksConfig', 'disabled'],
      isOff: (names) => Array.isArray(names) && names.includes(HOOK_NAME),
    },
  ],
  approval:
    'Gemini CLI runs hooks only in folders that you have approved as trusted. Start a new session, and review them with /hooks.',
};

export const AGENTS = new Map(Object.entries({ hermes, 'claude-code': claudeCode, codex, gemini }));
