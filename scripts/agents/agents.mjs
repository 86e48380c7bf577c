// For each real agent: how to start it, what its tools are called, and how its model's API streams.
const KEY = 'made-up-key';
const PROMPT = 'Do the task.';

const named = (events) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

export const AGENTS = {
  gemini: {
    package: '@google/gemini-cli@0.72.0',
    settingsFile: '.gemini/settings.json',
    settings: {
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
    },
    events: ['SessionStart', 'BeforeTool', 'AfterTool', 'AfterAgent', 'SessionEnd'],
    start: (modules, url) => ({
      command: [
        `${modules}/.bin/gemini`,
        '--yolo',
        '--model',
        'gemini-2.5-pro',
        '--prompt',
        PROMPT,
      ],
      env: { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url },
    }),
    write: (file, content) => ({ name: 'write_file', args: { file_path: file, content } }),
    shell: (command) => ({ name: 'run_shell_command', args: { command } }),
    stream(call) {
      const parts = [call ? { functionCall: call } : { text: 'Done.' }];
      return `data: ${JSON.stringify({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] })}\n\n`;
    },
  },

  'claude-code': {
    package: '@anthropic-ai/claude-code@2.1.358',
    settingsFile: '.claude/settings.json',
    settings: {
      permissions: {
        defaultMode: 'default',
        allow: ['Write', 'Edit', 'Bash'],
        additionalDirectories: ['/tmp'],
      },
    },
    events: [
      'SessionStart',
      'PreToolUse',
      'PostToolUse',
      'PostToolUseFailure',
      'Stop',
      'SessionEnd',
    ],
    start: (modules, url) => ({
      command: [
        `${modules}/@anthropic-ai/claude-code-linux-${process.arch}/claude`,
        '--print',
        PROMPT,
      ],
      env: {
        ANTHROPIC_API_KEY: KEY,
        ANTHROPIC_BASE_URL: url,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    }),
    write: (file, content) => ({ name: 'Write', args: { file_path: file, content } }),
    shell: (command) => ({ name: 'Bash', args: { command } }),
    stream(call, id) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const block = call
        ? { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} }
        : { type: 'text', text: '' };
      const delta = call
        ? { type: 'input_json_delta', partial_json: JSON.stringify(call.args) }
        : { type: 'text_delta', text: 'Done.' };
      return named([
        {
          type: 'message_start',
          message: {
            id: `msg_${id}`,
            type: 'message',
            role: 'assistant',
            model: 'scripted',
            content: [],
            usage,
          },
        },
        { type: 'content_block_start', index: 0, content_block: block },
        { type: 'content_block_delta', index: 0, delta },
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
        { type: 'message_stop' },
      ]);
    },
  },

  codex: {
    package: '@openai/codex@0.177.3',
    settingsFile: '.codex/hooks.json',
    settings: {},
    events: ['SessionStart', 'PreToolUse', 'PostToolUse', 'Stop', 'SessionEnd'],
    start: (modules, url) => ({
      command: [
        ...[
          `${modules}/.bin/codex`,
          'exec',
          '--skip-git-repo-check',
          '--sandbox',
          'danger-full-access',
        ],
        // Codex's own flag for automation, in place of a person approving the hooks in /hooks.
        '--dangerously-bypass-hook-trust',
        ...['--model', 'gpt-5.5', '-c', 'model_provider=scripted'],
        ...[
          '-c',
          `model_providers.scripted={name="scripted",base_url="${url}/v1",env_key="SCRIPTED_KEY"}`,
        ],
        PROMPT,
      ],
      env: { SCRIPTED_KEY: KEY },
    }),
    write: (file, content) => ({
      name: 'apply_patch',
      input: `*** Begin Patch\n*** Add File: ${file}\n+${content}*** End Patch`,
    }),
    shell: (cmd) => ({ name: 'exec_command', arguments: JSON.stringify({ cmd }) }),
    stream(call, id) {
      const item = call
        ? {
            type: call.input ? 'custom_tool_call' : 'function_call',
            call_id: `call_${id}`,
            ...call,
          }
        : {
            type: 'message',
            role: 'assistant',
            id: `msg_${id}`,
            content: [{ type: 'output_text', text: 'Done.' }],
          };
      return named([
        { type: 'response.created', response: { id: `resp_${id}` } },
        { type: 'response.output_item.done', item },
        { type: 'response.completed', response: { id: `resp_${id}` } },
      ]);
    },
  },
};
