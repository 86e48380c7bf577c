// Codex follows Claude Code, but has only a shell and patches, and replaces a result by refusing it.
import { codexCodec } from '@hermes/agents';
import { applyCalls, toCalls, type AgentCall, type ToolEffect } from '@hermes/plugin-api';
import { joinTexts } from '@hermes/system';
import { quote } from '../../shell/script';
import { mcpResponse, REFUSING_CODE } from '../tool-response';
import { editToolsOf, sameNames, type Dialect } from './dialect';

export const codex: Dialect = {
  events: sameNames(
    ...(['SessionStart', 'UserPromptSubmit', 'PreCompact', 'PreToolUse', 'PostToolUse'] as const),
    ...(['SubagentStart', 'SubagentStop', 'Stop', 'SessionEnd'] as const),
  ),
  otherEvents: { PostCompact: undefined, PostToolUseFailure: undefined },
  alsoAfterFailure: ['PostToolUse'],
  sourceAfterCompact: 'compact',

  readGroup: (group) => group,
  listsNames: true,
  replacingCode: REFUSING_CODE,

  translate(call, resolve) {
    const { toolName, effect } = call;
    if (!effect) return [];
    if (effect.patch !== undefined || toolName === 'view_image')
      return toCalls('codex', call, resolve);
    const shell = toCalls('codex', call, resolve).filter((each) => each.toolName === 'Bash');
    return [...shell, ...asPatch(effect), ...asCommands(effect)];
  },
  translateBack: (call, updated, resolve) => applyCalls('codex', call, [updated], resolve),
  editTools: editToolsOf('codex'),
  mcpName: ({ server, tool }) => `mcp__${server}__${tool}`,
  subjectsOf: (_, { toolName }) =>
    toolName === 'apply_patch' ? [toolName, 'Edit', 'Write'] : [toolName],
  toResponse: ({ mcp }, result) => ({
    value: mcp ? { content: mcpResponse(result).value } : joinTexts(result),
    replace: (updated) => updated,
  }),

  writeEvent({ subagentTranscriptPath, permissionMode, durationMs, ...event }) {
    if (event.name === 'SessionEnd') return codexCodec.writeEvent(event);
    return {
      ...codexCodec.writeEvent({ ...event, permissionMode, model: '' }),
      ...(event.name !== 'SessionStart' && { turn_id: '' }),
      ...(event.toolName === 'apply_patch' && { tool_target_is_remote: false }),
      agent_transcript_path: subagentTranscriptPath,
    };
  },
  readAnswer(event, exit, author) {
    const answer = codexCodec.readAnswer(event, exit, author);
    if (event !== 'PostToolUse') return answer;
    const { block, halt, ...rest } = answer;
    return { ...rest, updatedOutput: block ?? halt };
  },
};

/** The patch with which Codex would make a write or edits. */
function asPatch({ writes = [], content, edits = [] }: ToolEffect): AgentCall[] {
  if (writes.length === 0) return [];
  const signed = (sign: string, text = '') =>
    text === ''
      ? []
      : text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => sign + line);
  const hunks = edits.flatMap(({ from, to }) => ['@@', ...signed('-', from), ...signed('+', to)]);
  const sections = writes.flatMap((file) =>
    content === undefined
      ? [`*** Update File: ${file}`, ...hunks]
      : [`*** Add File: ${file}`, ...signed('+', content)],
  );
  const command = ['*** Begin Patch', ...sections, '*** End Patch'].join('\n');
  return [{ toolName: 'apply_patch', args: { command } }];
}

/** Codex reads and searches files with its shell, so that is where its guards look for it. */
function asCommands({ reads = [], search }: ToolEffect): AgentCall[] {
  if (reads.length === 0) return [];
  const { pattern = '', paths = [], glob, namesOnly } = search ?? {};
  const options = namesOnly ? ['--files', '-g', pattern] : [...(glob ? ['-g', glob] : []), pattern];
  const words = search ? ['rg', ...options, ...paths] : ['cat', ...reads];
  return [{ toolName: 'Bash', args: { command: words.map(quote).join(' ') } }];
}
