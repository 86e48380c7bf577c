// For each real agent: how to start it, and what its tools are called. The settings here only sign
// in to the scripted model and trust the project and the hooks. Permissions and sandbox are the defaults.
import { STREAMS } from './model.mjs';

const KEY = 'made-up-key';
const claude = (modules) => `${modules}/@anthropic-ai/claude-code-linux-${process.arch}/claude`;

/** With no prompt, an agent starts in its terminal interface. */
const headless = (flag, prompt) => (prompt === undefined ? [] : [flag, prompt]);

/** Some agents read the model's address from a file. Each run has a network of its own, so the port is free. */
const PORT = 4000;

/** An agent's own `plugin install` would reformat this. */
const UNTIDY_JSON = '{\r\n\t"theme" : "dark"\r\n}';

export const AGENTS = {
  'claude-code': {
    package: '@anthropic-ai/claude-code@2.1.358',
    stream: STREAMS.messages,
    events: [
      'SessionStart',
      'PreToolUse',
      'PostToolUse',
      'PostToolUseFailure',
      'Stop',
      'SessionEnd',
    ],
    files: ({ project }) => ({
      '.claude.json': JSON.stringify({
        hasCompletedOnboarding: true,
        customApiKeyResponses: { approved: [KEY] },
        projects: { [project]: { hasTrustDialogAccepted: true } },
      }),
      '.claude/settings.json': UNTIDY_JSON,
    }),
    ownFiles: ['.claude/settings.json'],
    keys: {
      ready: /❯/,
      dialogs: [
        [/❯ No\s+Yes/, ['Down', 'Enter']],
        [/Do you want to proceed|enter to stay in auto mode/, ['Enter']],
      ],
      no: ['Escape'],
    },
    pluginTool: (tool, args) => ({ name: `mcp__plugin_hermes_hermes__${tool}`, args }),
    skill: (name) => ({ name: 'Skill', args: { skill: `hermes:${name}` } }),
    namedSubagent: (name) => ({
      name: 'Agent',
      args: { prompt: 'Read.', description: 'Read', subagent_type: `hermes:${name}` },
    }),
    promptEvent: 'PermissionRequest',
    // With --print there is no dialog, so a hook of the user's says yes in its place.
    promptAnswer: {
      hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } },
    },
    start: ({ modules, url, prompt, resume }) => ({
      command: [claude(modules), ...headless('--print', prompt), ...(resume ? ['--continue'] : [])],
      env: {
        ANTHROPIC_API_KEY: KEY,
        ANTHROPIC_BASE_URL: url,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    }),
    write: (file, content) => ({ name: 'Write', args: { file_path: file, content } }),
    edit: (file, from, to) => ({
      name: 'Edit',
      args: { file_path: file, old_string: from, new_string: to },
    }),
    delegate: (type, prompt) => ({
      name: 'Agent',
      args: { prompt, description: 'Help', subagent_type: type, run_in_background: false },
    }),
    read: (file) => ({ name: 'Read', args: { file_path: file } }),
    shell: (command) => ({ name: 'Bash', args: { command } }),
    subagent: (prompt) => ({
      name: 'Agent',
      args: { prompt, description: 'Help', subagent_type: 'general-purpose' },
    }),
    mcp: {
      add: ({ modules }, server) => `'${claude(modules)}' mcp add hermes -- ${server}`,
      call: (tool, args) => ({ name: `mcp__hermes__${tool}`, args }),
    },
  },

  codex: {
    package: '@openai/codex@0.177.3',
    stream: STREAMS.responses,
    files: ({ project }) => ({
      '.codex/config.toml': `model = "gpt-5.5"
model_provider = "scripted"

[model_providers.scripted]
name="scripted"   # With no spaces, which must stay so.
base_url = "http://127.0.0.1:${PORT}/v1"
env_key = "SCRIPTED_KEY"

# Without these two, Codex advertises a newer model, and counts here how often it has.
[tui.model_availability_nux]
"gpt-6.1-sol" = 100

[notice.model_migrations]
"gpt-5.5" = "gpt-6-sol"

[projects."${project}"]
trust_level = "trusted"
`,
    }),
    ownFiles: ['.codex/config.toml'],
    keys: {
      ready: /GPT-5\.5/,
      dialogs: [
        [/Hooks need review/, ['Down', 'Enter']],
        [/1\. (Allow|Yes, proceed)/, ['Enter']],
      ],
      no: ['Down', 'Enter'],
    },
    // Its server outlives the terminal.
    stop: ({ modules }) => `'${modules}/.bin/codex' app-server daemon stop 2>&1`,
    command: (line) => `$hermes:${line}`,
    mention: (skill) => `$${skill}`,
    pluginTool: (name, args) => ({ name, namespace: 'mcp__hermes', args }),
    skill: (name, { user }) =>
      AGENTS.codex.shell(`cat '${user}/.codex/skills/hermes/${name}/SKILL.md'`),
    namedSubagent: (name) => ({
      name: 'spawn_agent',
      namespace: 'multi_agent_v1',
      args: { message: 'Read.', agent_type: name },
    }),
    events: ['SessionStart', 'PreToolUse', 'PostToolUse', 'Stop', 'SessionEnd'],
    promptEvent: 'PermissionRequest',
    port: PORT,
    start: ({ modules, url, prompt, resume }) => ({
      command: [
        `${modules}/.bin/codex`,
        ...(prompt === undefined
          ? []
          : [
              // Codex's own flag for automation, in place of a person approving the hooks in /hooks.
              ...['exec', '--dangerously-bypass-hook-trust'],
              ...['-c', `model_providers.scripted.base_url="${url}/v1"`],
              ...[...(resume ? ['resume', '--last'] : []), prompt],
            ]),
      ],
      env: { SCRIPTED_KEY: KEY },
    }),
    write: (file, content) => ({
      name: 'apply_patch',
      args: `*** Begin Patch\n*** Add File: ${file}\n+${content}*** End Patch`,
    }),
    edit: (file, from, to) => ({
      name: 'apply_patch',
      args: `*** Begin Patch\n*** Update File: ${file}\n@@\n-${from}\n+${to}\n*** End Patch`,
    }),
    viewImage: (path) => ({ name: 'view_image', args: { path } }),
    shell: (cmd) => ({ name: 'exec_command', args: { cmd, yield_time_ms: 30_000 } }),
    subagent: (message) => ({
      name: 'spawn_agent',
      namespace: 'multi_agent_v1',
      args: { message },
    }),
  },

  gemini: {
    package: '@google/gemini-cli@0.72.0',
    stream: STREAMS.gemini,
    settings: {
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: 'gemini-api-key' } },
    },
    files: ({ project, home }) => ({
      '.gemini/settings.json': JSON.stringify(AGENTS.gemini.settings),
      '.gemini/trustedFolders.json': JSON.stringify({
        [project]: 'TRUST_FOLDER',
        [`${home}/disk-cleanup/scratch`]: 'TRUST_FOLDER',
      }),
    }),
    ownFiles: ['.gemini/settings.json'],
    // This is the only compaction that it announces as one.
    compactOnRequest: '/compress',
    keys: { ready: /Type your message/, dialogs: [[/Allow once/, ['Enter']]], no: ['Escape'] },
    pluginTool: (tool, args) => ({ name: `mcp_hermes_${tool}`, args }),
    skill: (name) => ({ name: 'activate_skill', args: { name } }),
    namedSubagent: (name) => ({
      name: 'invoke_agent',
      args: { agent_name: name, prompt: 'Read.' },
    }),
    events: ['SessionStart', 'BeforeAgent', 'BeforeTool', 'AfterTool', 'AfterAgent', 'SessionEnd'],
    promptEvent: 'Notification',
    // With --prompt it offers no tool that writes, so it runs in a terminal, where Enter says yes.
    terminal: { turnEnd: 'AfterAgent', quit: '/quit' },
    start: ({ modules, url, prompt, resume, headless: isHeadless }) => ({
      command: [
        ...[`${modules}/.bin/gemini`, '--model', 'gemini-2.5-pro'],
        ...headless(isHeadless ? '--prompt' : '--prompt-interactive', prompt),
        ...(resume ? ['--resume', 'latest'] : []),
      ],
      env: { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url },
    }),
    write: (file, content) => ({ name: 'write_file', args: { file_path: file, content } }),
    edit: (file, from, to) => ({
      name: 'replace',
      args: { file_path: file, old_string: from, new_string: to, instruction: 'Change it.' },
    }),
    read: (file) => ({ name: 'read_file', args: { file_path: file } }),
    // It runs read-only commands unasked only in the project, and no entry for a folder changes that.
    unavoidablePrompts: ['cat'],
    shell: (command) => ({ name: 'run_shell_command', args: { command } }),
    subagent: (prompt) => ({ name: 'invoke_agent', args: { agent_name: 'generalist', prompt } }),
  },

  copilot: {
    package: '@github/copilot@1.0.102',
    files: () => ({ '.copilot/settings.json': UNTIDY_JSON }),
    ownFiles: ['.copilot/settings.json'],
    keys: { ready: /\/ commands/, dialogs: [[/1\. Yes/, ['Enter']]], no: ['Escape'] },
    command: (line) => `/hermes:${line}`,
    pluginTool: (tool, args) => ({ name: `hermes-${tool}`, args }),
    read: (path) => ({ name: 'view', args: { path } }),
    skill: (skill) => ({ name: 'skill', args: { skill } }),
    namedSubagent: (name) => ({
      name: 'task',
      args: {
        name,
        description: 'Read',
        prompt: 'Read.',
        agent_type: `hermes:${name}`,
        mode: 'sync',
      },
    }),
    stream: STREAMS.chatCompletions,
    start: ({ modules, url, prompt }) => ({
      command: [
        `${modules}/@github/copilot-linux-${process.arch}/copilot`,
        ...headless('-p', prompt),
      ],
      env: {
        COPILOT_OFFLINE: 'true',
        COPILOT_AUTO_UPDATE: 'false',
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: KEY,
        COPILOT_MODEL: 'scripted',
      },
    }),
    shell: (command) => ({ name: 'bash', args: { command, description: 'Run it' } }),
  },

  opencode: {
    package: 'opencode-ai@1.19.5',
    ownFiles: ['.config/opencode/opencode.json', '.config/opencode/plugins/hermes.js'],
    // With the space that follows each message, OpenCode would send /compact to the model.
    compactKeys: ['C-x', 'c'],
    keys: { ready: /Ask anything/, dialogs: [[/Allow once/, ['Enter']]], no: ['Escape'] },
    pluginTool: (tool, args) => ({ name: `hermes_${tool}`, args }),
    read: (filePath) => ({ name: 'read', args: { filePath } }),
    skill: (name) => ({ name: 'skill', args: { name } }),
    namedSubagent: (name) => ({
      name: 'task',
      args: { description: 'Read', prompt: 'Read.', subagent_type: name },
    }),
    stream: STREAMS.chatCompletions,
    files: () => {
      // OpenCode would install this package at its start.
      const dependencies = { '@opencode-ai/plugin': '1.19.5' };
      const options = { baseURL: '{env:MODEL_URL}', apiKey: KEY };
      return {
        '.config/opencode/opencode.json': JSON.stringify({
          provider: { s: { npm: '@ai-sdk/openai-compatible', options, models: { m: {} } } },
          model: 's/m',
          autoupdate: false,
        }),
        '.config/opencode/package.json': JSON.stringify({ dependencies }),
        '.config/opencode/package-lock.json': JSON.stringify({
          packages: { '': { dependencies } },
        }),
        '.config/opencode/node_modules/.keep': '',
      };
    },
    start: ({ modules, url, prompt }) => ({
      command: [
        `${modules}/opencode-linux-${process.arch}/bin/opencode`,
        ...headless('run', prompt),
      ],
      env: {
        MODEL_URL: `${url}/v1`,
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      },
    }),
    shell: (command) => ({ name: 'bash', args: { command, description: 'Run it' } }),
  },

  pi: {
    package: '@earendil-works/pi-coding-agent@1.11.0',
    ownFiles: ['.pi/agent/extensions/hermes.js'],
    keys: { ready: /\bm *$/m, dialogs: [[/Approve this call/, ['Enter']]], no: ['Escape'] },
    pluginTool: (name, args) => ({ name, args }),
    read: (path) => ({ name: 'read', args: { path } }),
    skill: (name) => ({ name: 'read_skill', args: { name } }),
    namedSubagent: (name) => ({
      name: 'Agent',
      args: { description: 'Read', prompt: 'Read.', subagent_type: `bundle:${name}` },
    }),
    stream: STREAMS.chatCompletions,
    files: () => ({
      // With the default, so short a conversation has nothing to compact.
      '.pi/agent/settings.json': JSON.stringify({ compaction: { keepRecentTokens: 10 } }),
      '.pi/agent/models.json': JSON.stringify({
        providers: {
          s: {
            baseUrl: `http://127.0.0.1:${PORT}/v1`,
            api: 'openai-completions',
            apiKey: KEY,
            models: [{ id: 'm' }],
          },
        },
      }),
    }),
    port: PORT,
    start: ({ modules, newerNode, prompt }) => ({
      command: [newerNode, `${modules}/.bin/pi`, '--model', 's/m', ...headless('-p', prompt)],
      env: { PI_OFFLINE: '1' },
    }),
    shell: (command) => ({ name: 'bash', args: { command } }),
  },

  // npm does not have it, so it runs only when --hermes names an installed one.
  hermes: {
    stream: STREAMS.chatCompletions,
    settings: {
      model: {
        default: 'scripted',
        provider: 'custom',
        base_url: '${MODEL_URL}',
        api_key: KEY,
        context_length: 128_000,
      },
    },
    start: ({ hermes, url, prompt, resume }) => ({
      command: [hermes, 'chat', '--accept-hooks', ...(resume ? ['-c'] : []), '-q', prompt],
      env: { MODEL_URL: `${url}/v1` },
    }),
    write: (path, content) => ({ name: 'write_file', args: { path, content } }),
    shell: (command) => ({ name: 'terminal', args: { command } }),
    subagent: (goal) => ({ name: 'delegate_task', args: { goal } }),
  },
};
