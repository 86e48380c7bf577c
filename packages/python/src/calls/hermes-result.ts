import { isRecord, type ToolResultPayload } from '@hermes/plugin-api';
import { resultText, toJson, tryParseJson } from '@hermes/system';

/** What Hermes's `terminal` returns. */
export interface TerminalResult {
  output: string;
  exit_code: number;
}

type HostResult = Pick<ToolResultPayload, 'result' | 'status' | 'effect'>;

/** The value of a JSON object in a string, or `undefined` for any other text. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  // Most results are plain text, and a failed parse is slow.
  const value = text.trimStart().startsWith('{') ? tryParseJson(text) : undefined;
  return isRecord(value) ? value : undefined;
}

const hasFailed = ({ status }: HostResult) => status === 'error' || status === 'blocked';

function asTerminalResult(result: unknown): TerminalResult | undefined {
  const fields = typeof result === 'string' ? parseObject(result) : result;
  const isValid = isRecord(fields) && typeof fields.output === 'string' && 'exit_code' in fields;
  return isValid ? (fields as unknown as TerminalResult) : undefined;
}

/** The result of a shell command as Hermes's `terminal` would return it. Other calls have none. */
export function toTerminalResult(call: HostResult): TerminalResult | undefined {
  const { result, effect, status } = call;
  if (effect?.command === undefined || status === 'blocked') return undefined;
  const fields = isRecord(result) ? result : {};
  const streams = [fields.output, fields.stdout, fields.stderr].filter(
    (text) => typeof text === 'string',
  );
  const code = [fields.exit_code, fields.exitCode, fields.code].find(
    (value) => typeof value === 'number',
  );
  return (
    asTerminalResult(result) ?? {
      output: streams.length > 0 ? streams.filter(Boolean).join('\n') : resultText(result ?? ''),
      exit_code: code ?? (hasFailed(call) ? 1 : 0),
    }
  );
}

/** A host's result as the string that hooks of the Python Hermes expect. */
export function toHermesResult(call: HostResult): string {
  const { result } = call;
  if (typeof result === 'string' && asTerminalResult(result)) return result;
  const terminal = toTerminalResult(call);
  if (terminal) return toJson(terminal);
  const isBareMessage = hasFailed(call) && typeof result === 'string' && !parseObject(result);
  return isBareMessage ? toJson({ error: result }) : resultText(result ?? null);
}

/** Converts a plugin's replacement back to the host's form, undoing {@link toHermesResult}. */
export function toHostResult(call: HostResult, replaced: string): unknown {
  const { result } = call;
  const fields = parseObject(replaced);
  if (typeof result !== 'string') return fields ?? replaced;
  if (toHermesResult(call) === result) return replaced;
  const key = toTerminalResult(call) ? 'output' : 'error';
  const hasOtherFields = Object.keys(fields ?? {}).some(
    (name) => name !== key && name !== 'exit_code',
  );
  return typeof fields?.[key] === 'string' && !hasOtherFields ? fields[key] : replaced;
}
