import { definePlugin } from '@hermes/plugin-api';

const API_KEY = /(?<![a-z])sk-[\w-]{16,}|ghp_\w{20,}|AKIA[A-Z0-9]{16}/g;

const redact = (text: string) => text.replace(API_KEY, '[redacted]');

function redactResult(result: unknown): unknown {
  const json = JSON.stringify(result ?? null, (_, value: unknown) =>
    typeof value === 'string' ? redact(value) : value,
  );
  // Returning nothing keeps the result as it is.
  return json.includes('[redacted]') ? JSON.parse(json) : undefined;
}

export default definePlugin((ctx) => {
  // If one of these handlers fails, the value is withheld and not passed on unchecked.
  ctx.registerHook('transform_tool_result', ({ result }) => redactResult(result));
  ctx.registerHook('transform_llm_output', ({ reply }) => redact(reply));
});
