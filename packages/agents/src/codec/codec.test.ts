import { claudeCodeCodec, codexCodec, geminiCodec, hermesCodec } from './protocols';

const CODECS = {
  claude: claudeCodeCodec,
  codex: codexCodec,
  gemini: geminiCodec,
  hermes: hermesCodec,
};
const printed = (json, code = 0, stderr = '') => ({ code, stdout: JSON.stringify(json), stderr });
const specific = (hookEventName, fields) => ({ hookSpecificOutput: { hookEventName, ...fields } });

describe('events', () => {
  const common = { session_id: 's', cwd: '/p' };
  const call = { tool_name: 'T', tool_input: { command: 'ls' } };
  const readCall = { toolName: 'T', toolInput: { command: 'ls' } };

  test.each([
    [
      'claude',
      'SessionStart',
      { source: 'resume', transcript_path: '/t' },
      { source: 'resume', transcriptPath: '/t' },
    ],
    [
      'claude',
      'UserPromptExpansion',
      {
        expansion_type: 'slash_command',
        command_name: 'c',
        command_args: '',
        command_source: 'plugin',
        prompt: '/c',
      },
      {
        expansionType: 'slash_command',
        commandName: 'c',
        commandArgs: '',
        commandSource: 'plugin',
        prompt: '/c',
      },
    ],
    [
      'claude',
      'PostToolUseFailure',
      { ...call, tool_use_id: '1', error: 'no', is_interrupt: false, duration_ms: 0 },
      { ...readCall, toolCallId: '1', error: 'no', isInterrupt: false, durationMs: 0 },
    ],
    [
      'claude',
      'Stop',
      { stop_hook_active: false, last_assistant_message: 'hi' },
      { isContinuation: false, reply: 'hi' },
    ],
    [
      'codex',
      'PostToolUse',
      { ...call, tool_response: 'hi\n', agent_id: 'a' },
      { ...readCall, toolResponse: 'hi\n', subagentId: 'a' },
    ],
    [
      'gemini',
      'AfterAgent',
      { prompt: 'go', prompt_response: 'hi' },
      { prompt: 'go', reply: 'hi' },
    ],
    [
      'hermes',
      'post_tool_call',
      { ...call, extra: { tool_call_id: '1', result: '{}', status: 'blocked', duration_ms: 4 } },
      { ...readCall, toolCallId: '1', toolResponse: '{}', toolStatus: 'blocked', durationMs: 4 },
    ],
  ])('%s: %s goes both ways', (agent, name, fields, readFields) => {
    const json = { hook_event_name: name, ...common, ...fields };
    const event = { name, sessionId: 's', cwd: '/p', ...readFields };
    expect(CODECS[agent].readEvent(json)).toStrictEqual(event);
    expect(CODECS[agent].writeEvent(event)).toStrictEqual(json);
  });

  test('a field of the wrong type is left out', () => {
    const json = { hook_event_name: 'pre_llm_call', session_id: 7, tool_input: null, extra: [] };
    expect(hermesCodec.readEvent(json)).toStrictEqual({ name: 'pre_llm_call' });
  });

  test.each([[null], [[]], [{}], [{ hook_event_name: 1 }]])('%j is no event', (json) => {
    expect(claudeCodeCodec.readEvent(json)).toBeUndefined();
  });

  test.each([
    ['on_session_end', 'cli', ['turn-end']],
    ['on_session_end', 'cron', ['turn-end', 'session-end']],
    ['post_llm_call', 'cron', ['turn-end']],
    ['post_llm_call', 'subagent', []],
  ])("Hermes's %s on the platform %s means %j", (name, platform, kinds) => {
    expect(hermesCodec.kindsOf({ name, platform })).toEqual(kinds);
  });

  test('a name from the prototype has no kind', () => {
    expect(claudeCodeCodec.kindOf('constructor')).toBeUndefined();
  });
});

describe('answers', () => {
  const permission = (permissionDecision, permissionDecisionReason) =>
    specific('PreToolUse', { permissionDecision, permissionDecisionReason });
  const updatedInput = { command: 'ls' };

  test.each([
    ['claude', 'PreToolUse', {}, {}],
    ['claude', 'PreToolUse', { block: 'no' }, permission('deny', 'no')],
    ['claude', 'PreToolUse', { ask: 'ok?' }, permission('ask', 'ok?')],
    ['claude', 'PreToolUse', { updatedInput }, specific('PreToolUse', { updatedInput })],
    [
      'claude',
      'PostToolUse',
      { updatedOutput: '' },
      specific('PostToolUse', { updatedToolOutput: '' }),
    ],
    ['claude', 'Stop', { block: 'go on' }, { decision: 'block', reason: 'go on' }],
    ['claude', 'UserPromptSubmit', { halt: 'stop' }, { continue: false, stopReason: 'stop' }],
    [
      'claude',
      'SessionStart',
      { context: 'c', notice: 'n' },
      { ...specific('SessionStart', { additionalContext: 'c' }), systemMessage: 'n' },
    ],
    ['codex', 'PreToolUse', { block: 'no' }, permission('deny', 'no')],
    [
      'codex',
      'PreToolUse',
      { updatedInput },
      specific('PreToolUse', { permissionDecision: 'allow', updatedInput }),
    ],
    ['gemini', 'BeforeTool', { block: 'no' }, { decision: 'deny', reason: 'no' }],
    [
      'gemini',
      'BeforeTool',
      { updatedInput },
      specific('BeforeTool', { tool_input: updatedInput }),
    ],
    [
      'gemini',
      'BeforeAgent',
      { context: 'c' },
      specific('BeforeAgent', { additionalContext: 'c' }),
    ],
    ['hermes', 'pre_tool_call', { block: 'no' }, { decision: 'block', reason: 'no' }],
    ['hermes', 'pre_llm_call', { context: 'c' }, { context: 'c' }],
  ])('%s: at %s, %j goes both ways', (agent, event, answer, json) => {
    expect(CODECS[agent].writeAnswer(event, answer)).toStrictEqual(json);
    expect(CODECS[agent].readAnswer(event, printed(json), 'x')).toEqual(answer);
  });

  test('Gemini CLI gets a question as a message too, which is what its dialog shows', () => {
    expect(geminiCodec.writeAnswer('BeforeTool', { ask: 'ok?' })).toStrictEqual({
      decision: 'ask',
      reason: 'ok?',
      systemMessage: 'ok?',
    });
  });

  test.each([
    ['codex', 'PreToolUse', { ask: 'ok?', updatedInput }, 'ok?'],
    ['claude', 'UserPromptSubmit', { ask: 'ok?' }, 'ok?'],
    ['codex', 'PostToolUse', { updatedOutput: 'hidden' }, 'hidden'],
    ['gemini', 'AfterTool', { updatedOutput: { a: 1 } }, '{"a":1}'],
    ['hermes', 'pre_tool_call', { updatedInput }, expect.stringContaining('changed call')],
    ['claude', 'PreToolUse', { block: 'no', ask: 'ok?', updatedInput }, 'no'],
  ])('%s: at %s, %j is written as a refusal alone', (agent, event, answer, block) => {
    const json = CODECS[agent].writeAnswer(event, answer);
    expect(CODECS[agent].readAnswer(event, printed(json), 'x')).toEqual({ block });
  });

  test.each([
    ['PreToolUse', { code: 2, stdout: 'text', stderr: 'no\n' }, { block: 'no' }],
    ['PreToolUse', { code: 2, stdout: '', stderr: '' }, { block: 'Blocked by x.' }],
    ['PreToolUse', printed(permission('defer'), 1), { block: 'Blocked by x.' }],
    ['PreToolUse', printed({ decision: 'approve', ...permission('deny', 'no') }), { block: 'no' }],
    ['PostToolUse', printed(permission('deny', 'no')), {}],
    [
      'PostToolUse',
      printed(specific('PostToolUse', { updatedMCPToolOutput: [] })),
      { updatedMcpOutput: [] },
    ],
    ['SessionStart', { code: 0, stdout: 'text\n', stderr: '' }, { context: 'text' }],
    ['Stop', { code: 0, stdout: 'text\n', stderr: '' }, {}],
    ['PreToolUse', printed({ permissionDecision: 'deny' }), { block: 'Blocked by x.' }],
  ])('at %s, %j is read as %j', (event, exit, answer) => {
    expect(claudeCodeCodec.readAnswer(event, exit, 'x')).toEqual(answer);
  });

  test.each([
    [{ code: 127, stdout: '', stderr: 'oops' }, 'It exited with code 127: oops'],
    [{ code: 137, stdout: '{}', stderr: '' }, 'It exited with code 137.'],
    ...['{"reason":"a "b""}', 'Checking\n{"decision":"block"}', "[{'decision':'block'}]"].map(
      (stdout) => [{ code: 0, stdout, stderr: '' }, 'Its output is not one valid JSON object.'],
    ),
    [{ code: null, stdout: '{}', stderr: '' }, 'It was killed.'],
    [printed({ decision: 'maybe' }), 'Its decision, "maybe", is not one that is known.'],
    [
      printed(specific('PreToolUse', { updatedInput: 'ls' })),
      'Its "updatedInput" is not an object.',
    ],
  ])('%j is a failure', (exit, problem) => {
    expect(() => claudeCodeCodec.readAnswer('PreToolUse', exit, 'x')).toThrow(
      expect.objectContaining({ code: 'hook-failed', problem }),
    );
  });
});
