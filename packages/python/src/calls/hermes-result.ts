import { isRecord, type AgentCall, type ToolResultPayload } from '@hermes/plugin-api';
import { joinTexts, resultText, splitTexts, toJson, tryParseJson } from '@hermes/system';

type Fields = Record<string, unknown>;
type HostResult = Pick<ToolResultPayload, 'toolName' | 'result' | 'status'>;

/** A host's result as plugins are shown it, and the way back from what they make of it. */
export interface ShownResult {
  text: string;
  /** Returns the host's result with that change, in the host's own shape where that is possible. */
  restore(changed: string): unknown;
}

/** What a tool of the Python Hermes returns, with `text` in the field that holds its output. */
type Shape = (text: string, facts: { args: Fields; lines: number; exitCode: number }) => Fields;

const SHAPES: Partial<Record<string, Shape>> = {
  terminal: (output, { exitCode }) => ({ output, exit_code: exitCode }),
  read_file: (content, { lines }) => ({ content, total_lines: lines }),
  write_file: (message, { args }) => ({ message, files_modified: [args.path] }),
  patch: (message, { args }) => ({
    message,
    success: true,
    files_modified: [args.path ?? []].flat(),
  }),
  search_files: (text, { lines }) => ({ matches_text: text, total_count: lines }),
  web_search: (description) => ({
    data: { web: [{ description, title: '', url: '' }] },
    success: true,
  }),
  web_extract: (content, { args }) => ({ results: [{ content, url: [args.urls].flat()[0] }] }),
};

/** A shell's result may name its folder, which is not output. */
const NOT_OUTPUT = ['cwd'];

/** The value of a JSON object in a string, or `undefined` for any other text. */
export function parseObject(text: string): Fields | undefined {
  // Most results are plain text, and a failed parse is slow.
  const value = text.trimStart().startsWith('{') ? tryParseJson(text) : undefined;
  return isRecord(value) ? value : undefined;
}

const hasFailed = ({ status }: HostResult) => status === 'error' || status === 'blocked';

/** The result of a host whose tool is the Python Hermes's own, which returns JSON in a string. */
function ownResult({ toolName, result }: HostResult, call: AgentCall): Fields | undefined {
  return toolName === call.toolName && typeof result === 'string' ? parseObject(result) : undefined;
}

/** The exit code of a shell command. */
export function exitCodeOf(host: HostResult, call: AgentCall): number {
  const fields = ownResult(host, call) ?? (isRecord(host.result) ? host.result : {});
  const codes = [fields.exit_code, fields.exitCode, fields.code];
  return codes.find((code) => typeof code === 'number') ?? (hasFailed(host) ? 1 : 0);
}

/** Every text of a shell command's result, as one output. */
export function showOutput(host: HostResult, call: AgentCall): ShownResult {
  const own = ownResult(host, call);
  const result = own ?? host.result;
  return {
    text: joinTexts(result, NOT_OUTPUT),
    restore(changed) {
      const restored = splitTexts(result, changed, NOT_OUTPUT);
      return own ? resultText(restored) : restored;
    },
  };
}

/** A result as the string that the Python Hermes's tool would return for `call`. */
export function showResult(host: HostResult, call: AgentCall): ShownResult {
  const { result } = host;
  const shape = ownResult(host, call) ? undefined : shapeOf(host, call);
  if (!shape) {
    return {
      text: resultText(result ?? null),
      restore: (changed) =>
        typeof result === 'string' ? changed : (tryParseJson(changed) ?? changed),
    };
  }
  const text = joinTexts(result);
  const facts = { args: call.args, lines: countLines(text), exitCode: exitCodeOf(host, call) };
  return {
    text: toJson(shape(text, facts)),
    restore(changed) {
      const fields = parseObject(changed);
      const output = firstValue(fields);
      // A change of any other field has no place in the host's shape.
      const isOnlyOutput =
        typeof output === 'string' && toJson(shape(output, facts)) === toJson(fields);
      return isOnlyOutput ? splitTexts(result, output) : changed;
    },
  };
}

function shapeOf(host: HostResult, { toolName }: AgentCall): Shape | undefined {
  const { result, status } = host;
  const shape = Object.hasOwn(SHAPES, toolName) ? SHAPES[toolName] : undefined;
  if (!hasFailed(host) || (toolName === 'terminal' && status !== 'blocked')) return shape;
  return typeof result === 'string' && !parseObject(result) ? (error) => ({ error }) : undefined;
}

/** Each shape has its text first, at whatever depth. */
function firstValue(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? firstValue(Object.values(value)[0]) : value;
}

function countLines(text: string): number {
  return text === '' ? 0 : text.replace(/\n$/, '').split('\n').length;
}
