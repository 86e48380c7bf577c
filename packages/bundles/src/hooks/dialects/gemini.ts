import { geminiCodec } from '@hermes/agents';
import { applyCalls, isRecord, toCalls } from '@hermes/plugin-api';
import { describeExit, joinTexts } from '@hermes/system';
import { BundleError } from '../../errors';
import { listOf } from '../../manifest/fields';
import { exitCodeOf, REFUSING_CODE } from '../tool-response';
import { editToolsOf, type Dialect } from './dialect';

const DEFAULT_TIMEOUT_MS = 60_000;

export const gemini: Dialect = {
  events: {
    SessionStart: 'SessionStart',
    BeforeAgent: 'UserPromptSubmit',
    PreCompress: 'PreCompact',
    BeforeTool: 'PreToolUse',
    AfterTool: 'PostToolUse',
    AfterAgent: 'Stop',
    SessionEnd: 'SessionEnd',
  },
  otherEvents: { BeforeModel: 'prompt', AfterModel: 'prompt', BeforeToolSelection: 'call' },
  alsoAfterFailure: ['AfterTool'],
  endReason: 'exit',
  checksExpansion: true,

  readGroup: ({ matcher, hooks }) => ({
    matcher,
    hooks: listOf(hooks ?? {}).map((hook) => {
      const { type, command, env, timeout = DEFAULT_TIMEOUT_MS } = isRecord(hook) ? hook : {};
      return { type, command, env, timeout: Number(timeout) / 1000 };
    }),
  }),
  listsNames: false,
  replacingCode: REFUSING_CODE,

  translate: (call, resolve) => toCalls('gemini', call, resolve),
  translateBack: (call, updated, resolve) => applyCalls('gemini', call, [updated], resolve),
  mergesInput: true,
  editTools: editToolsOf('gemini'),
  mcpName: ({ server, tool }) => `mcp_${server}_${tool}`,
  subjectsOf: (_, { toolName }) => [toolName],
  toResponse({ toolName }, result) {
    const text = joinTexts(result);
    const value =
      toolName === 'run_shell_command'
        ? shellResponse(text.trimEnd(), exitCodeOf(result))
        : { llmContent: text, returnDisplay: text };
    return { value, replace: (updated) => updated };
  },

  writeEvent({ mcp, hasFailed, toolResponse, ...event }) {
    const error = hasFailed && isRecord(toolResponse) && { message: toolResponse.llmContent };
    return {
      ...geminiCodec.writeEvent({
        ...event,
        toolResponse: error ? { ...toolResponse, error } : toolResponse,
      }),
      timestamp: new Date().toISOString(),
      ...(mcp && { mcp_context: { server_name: mcp.server, tool_name: mcp.tool } }),
    };
  },
  readAnswer(event, exit, author) {
    // Gemini CLI reads stderr if stdout is empty, and takes any exit code above 1 for a refusal.
    const stdout = exit.stdout.trim() || (/^\s*\{/.test(exit.stderr) ? exit.stderr : '');
    const fail = (problem: string) => new BundleError('hook-failed', problem, 'Fix the hook.');
    if (exit.code !== null && exit.code > 2) throw fail(describeExit(exit));
    const { block, halt, ...answer } = geminiCodec.readAnswer(event, { ...exit, stdout }, author);
    if (event === 'SessionStart') return answer;
    if (event !== 'AfterTool') return { ...answer, block, halt };
    if (stdout.includes('"tailToolCallRequest"')) {
      throw fail("It asked for another tool's result in place of this one.");
    }
    return { ...answer, halt, updatedOutput: block ?? halt };
  },
};

/** Only this text tells a hook that a command failed. */
function shellResponse(output: string, code: number) {
  const ending = code === 0 ? '' : `\nExit Code: ${code}`;
  return { llmContent: `Output: ${output || '(empty)'}${ending}`, returnDisplay: output };
}
