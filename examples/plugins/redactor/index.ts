import { types } from 'node:util';
import { definePlugin } from '@hermes/plugin-api';

// "sk-" also ends words such as "risk-". An escape or a colour code before it is no word.
const API_KEY =
  /(?<=^|[^a-z]|\\[nrt]|%\w\w|\dm)sk-[\w-]{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|A[KS]IA[A-Z0-9]{16}/g;

const redact = (text: string) => text.replace(API_KEY, '[redacted]');

/** Makes visible what JSON would leave out or spell as numbers, and redacts names as well as values. */
function redactValue(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (types.isUint8Array(original)) return redact(Buffer.from(original).toString());
  if (types.isNativeError(value)) return redact(value.message);
  if (types.isMap(value) || types.isSet(value)) return [...value];
  if (typeof value === 'string') return redact(value);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [redact(name), item]));
}

// If one of these handlers fails, the value is withheld and not passed on unchecked.
export default definePlugin((ctx) => {
  ctx.registerHook('transform_tool_result', ({ result }) => {
    const json = JSON.stringify(result ?? null, redactValue);
    // Returning nothing keeps the result as it is.
    return json.includes('[redacted]') ? (JSON.parse(json) as unknown) : undefined;
  });
  ctx.registerHook('transform_llm_output', ({ reply }) => redact(reply));
});
