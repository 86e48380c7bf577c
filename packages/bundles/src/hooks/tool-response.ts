// A host's result as Claude Code's `tool_response`, and a hook's replacement as the host's result.
import { isRecord } from '@hermes/plugin-api';
import { joinTexts, mapTexts, resultText, splitTexts } from '@hermes/system';
import type { JsonObject } from '../folder/files';
import type { ToolResponse, ToolUse } from './dialects/dialect';

const ERROR_FIELDS = ['stderr', 'error'];
/** A last command whose exit code 1 means "not found" or "not equal". */
const ANSWERS_WITH_1 = /(?:^|[|;&]) *(?:grep|rg|diff|find|test|\[) [^|;&]*$/;

/** Finds code that may refuse a result, which is how Codex and Gemini CLI replace one. */
export const REFUSING_CODE = /\b(?:deny|block|stopReason)\b|exit\W+2\b/;

/** The response of one of Claude Code's tools, around the text of a result. */
interface Shape {
  /** A field that only a result of Claude Code's own tool has. */
  marker: string;
  wrap(text: string, input: JsonObject): JsonObject;
  unwrap(response: JsonObject): unknown;
}

const linesOf = (text: string) => (text === '' ? [] : text.split('\n'));
const joined = (list: unknown) => (Array.isArray(list) ? list.map(resultText).join('\n') : list);
const UNKNOWN_CHANGE = { structuredPatch: [], originalFile: null, userModified: false };

// Write and Edit have no field for the tool's own message, so it is added as `result`.
const SHAPES: Partial<Record<string, Shape>> = {
  Read: {
    marker: 'file',
    wrap(content, { file_path: filePath, offset: startLine = 1 }) {
      const { length } = content.split('\n');
      const file = { filePath, content, numLines: length, startLine, totalLines: length };
      return { type: 'text', file };
    },
    unwrap: ({ file }) => isRecord(file) && file.content,
  },
  Write: {
    marker: 'structuredPatch',
    wrap: (result, { file_path: filePath, content }) => ({
      type: 'create',
      filePath,
      content,
      ...UNKNOWN_CHANGE,
      result,
    }),
    unwrap: ({ result }) => result,
  },
  Edit: {
    marker: 'structuredPatch',
    wrap: (result, input) => ({
      filePath: input.file_path,
      oldString: input.old_string,
      newString: input.new_string,
      replaceAll: input.replace_all === true,
      ...UNKNOWN_CHANGE,
      result,
    }),
    unwrap: ({ result }) => result,
  },
  Agent: {
    marker: 'agentType',
    wrap: (text, { prompt, subagent_type: agentType }) => ({
      status: 'completed',
      prompt,
      agentType,
      content: [{ type: 'text', text }],
    }),
    unwrap: ({ content }) => isPartList(content) && joinTexts(content),
  },
  Grep: {
    marker: 'filenames',
    wrap: (content) => ({
      mode: 'content',
      numFiles: 0,
      filenames: [],
      content,
      numLines: linesOf(content).length,
    }),
    unwrap: ({ content }) => content,
  },
  Glob: {
    marker: 'filenames',
    wrap: (text) => ({
      filenames: linesOf(text),
      numFiles: linesOf(text).length,
      truncated: false,
      durationMs: 0,
    }),
    unwrap: ({ filenames }) => joined(filenames),
  },
  WebFetch: {
    marker: 'codeText',
    wrap: (result, { url }) => ({
      url,
      result,
      bytes: Buffer.byteLength(result),
      code: 200,
      codeText: 'OK',
      durationMs: 0,
    }),
    unwrap: ({ result }) => result,
  },
  WebSearch: {
    marker: 'durationSeconds',
    wrap: (text, { query }) => ({ query, results: [text], durationSeconds: 0 }),
    unwrap: ({ results }) => joined(results),
  },
};

export function toResponse({ toolName, toolInput }: ToolUse, result: unknown): ToolResponse {
  if (toolName === 'Bash') return shellResponse(result, toolInput);
  if (toolName.startsWith('mcp__')) return mcpResponse(result);
  const shape = Object.hasOwn(SHAPES, toolName) ? SHAPES[toolName] : undefined;
  if (!shape || (isRecord(result) && shape.marker in result)) {
    return { value: result ?? '', replace: (updated) => updated };
  }
  const skip = echoedFields(result, toolInput);
  return {
    value: shape.wrap(joinTexts(result, skip), toolInput),
    replace(updated) {
      const text = isRecord(updated) ? shape.unwrap(updated) : updated;
      // Claude Code ignores a replacement of another shape, and so shows what was to be hidden.
      return typeof text === 'string' ? splitTexts(result, text, skip) : resultText(updated);
    },
  };
}

/** The `error` of a call that failed. */
export function toError(result: unknown): ToolResponse {
  const code = exitCodeOf(result);
  const heading = code === 0 ? '' : `Exit code ${code}\n`;
  return {
    value: heading + joinTexts(result),
    replace: (updated) =>
      typeof updated === 'string' ? splitTexts(result, updated.replace(heading, '')) : updated,
  };
}

/** Whether Claude Code takes a shell command that ended with this result for a call that failed. */
export function hasCommandFailed(command: string, result: unknown): boolean {
  return exitCodeOf(result) !== 0 && !(exitCodeOf(result) === 1 && ANSWERS_WITH_1.test(command));
}

export function exitCodeOf(result: unknown): number {
  const code = isRecord(result) ? (result.exit_code ?? result.exitCode) : undefined;
  return typeof code === 'number' ? code : 0;
}

/** Fields such as `path` that only repeat the call, and would spoil a text that a hook parses. */
function echoedFields(result: unknown, { command, file_path, url, query }: JsonObject): string[] {
  if (!isRecord(result)) return [];
  const isEcho = (key: string, value: unknown) =>
    typeof value === 'string' &&
    /^(?:command|(?:file_?)?path|url|query)$/i.test(key) &&
    String(command ?? file_path ?? url ?? query).endsWith(value);
  return Object.keys(result).filter((key) => isEcho(key, result[key]));
}

function shellResponse(result: unknown, input: JsonObject): ToolResponse {
  const echoed = echoedFields(result, input);
  const notOutput = [...ERROR_FIELDS, ...echoed];
  const notErrors: string[] = [];
  mapTexts(result, (text, key) => {
    if (!ERROR_FIELDS.includes(key) && !notErrors.includes(key)) notErrors.push(key);
    return text;
  });
  const [stdout, stderr] = [joinTexts(result, notOutput), joinTexts(result, notErrors)];
  return {
    value: { stdout, stderr, interrupted: false, isImage: false },
    replace(updated) {
      const streams = isRecord(updated) ? updated : { stdout: updated };
      const [out, err] = [resultText(streams.stdout), resultText(streams.stderr)];
      if (stdout && stderr) return splitTexts(splitTexts(result, out, notOutput), err, notErrors);
      return splitTexts(result, [out, err].filter(Boolean).join('\n'), echoed);
    },
  };
}

/** Whether a value is a list of content parts, as MCP and the model APIs have them. */
export function isPartList(value: unknown): value is JsonObject[] {
  const isPart = (item: unknown) =>
    isRecord(item) && /^(?:input_)?(?:text|image|audio|resource)/.test(String(item.type));
  return Array.isArray(value) && value.every(isPart);
}

export function mcpResponse(result: unknown): ToolResponse {
  if (isPartList(result)) return { value: result, replace: (updated) => updated };
  const textPart = (value: unknown) => ({ type: 'text', text: resultText(value) });
  const partsOf = (updated: unknown) => {
    const parts = isRecord(updated) ? updated.content : updated;
    return isPartList(parts) ? parts : [textPart(updated)];
  };
  if (isRecord(result) && isPartList(result.content)) {
    const { content, isError, ...rest } = result;
    return {
      value: Object.keys(rest).length > 0 ? [...content, textPart(rest)] : content,
      replace: (updated) => ({ content: partsOf(updated), ...(isError === true && { isError }) }),
    };
  }
  return {
    value: [textPart(result)],
    replace(updated) {
      const content = partsOf(updated);
      return content.every(({ type }) => type === 'text') ? joinTexts(content) : { content };
    },
  };
}
