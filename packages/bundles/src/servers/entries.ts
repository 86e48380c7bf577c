// A server's entry in the manifest of Codex, Cursor or Gemini CLI, as Claude Code would have it.
import { isRecord } from '@hermes/plugin-api';
import { mapTexts, nonBlank } from '@hermes/system';
import type { Bundle } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { isStringMap, listOf } from '../manifest/fields';
import { fillValues } from './server';

const reference = (name: unknown, fallback = '') => `\${${String(name)}${fallback}}`;

export function toClaudeEntry({ format, declared }: Bundle, entry: JsonObject): JsonObject {
  if (format === 'codex') return fromCodex(entry);
  if (format === 'cursor') return fromCursor(entry, declared.variables);
  if (format === 'gemini') return fromGemini(entry);
  // Claude Code runs every server in the project, whatever its `cwd` says.
  return { ...entry, cwd: undefined };
}

function fromCodex(entry: JsonObject): JsonObject {
  const { env = {}, headers = entry.http_headers ?? {}, env_http_headers: named } = entry;
  const token = nonBlank(entry.bearer_token_env_var);
  const passed = listOf(entry.env_vars).filter((name) => typeof name === 'string');
  const seconds = entry.tool_timeout_sec;
  return {
    ...entry,
    env: isRecord(env) && {
      ...Object.fromEntries(passed.map((name) => [name, reference(name, ':-')])),
      ...env,
    },
    headers: isRecord(headers) && {
      ...headers,
      ...(isStringMap(named) && fillValues(named, reference)),
      ...(token && { Authorization: `Bearer ${reference(token)}` }),
    },
    timeout: typeof seconds === 'number' ? seconds * 1000 : undefined,
    includeTools: entry.enabled_tools,
    excludeTools: entry.disabled_tools,
  };
}

function fromCursor(entry: JsonObject, variables: unknown): JsonObject {
  const properties =
    isRecord(variables) && isRecord(variables.properties) ? variables.properties : {};
  const respell = (text: string) =>
    text.replace(/\$\{(?:env:)?(\w+)\}/g, (_, name: string) => {
      const given = isRecord(properties[name]) ? properties[name].default : undefined;
      const fallback = ['string', 'number', 'boolean'].includes(typeof given)
        ? `:-${String(given)}`
        : '';
      return reference(name === 'userHome' ? 'HOME' : name, fallback);
    });
  return withTransport(mapTexts(entry, respell) as JsonObject);
}

function fromGemini({ httpUrl, ...entry }: JsonObject): JsonObject {
  const all = httpUrl === undefined ? entry : { ...entry, url: httpUrl, type: 'http' };
  const braced = (text: string) => text.replace(/\$([A-Za-z_]\w*)/g, (_, name) => reference(name));
  const { env, headers } = all;
  return withTransport({
    ...all,
    ...(isStringMap(env) && { env: fillValues(env, braced) }),
    ...(isStringMap(headers) && { headers: fillValues(headers, braced) }),
  });
}

/** These agents try both transports for an address that has no `type`. */
function withTransport(entry: JsonObject): JsonObject {
  return /\/sse\/?(?:\?|$)/.test(nonBlank(entry.url) ?? '') ? { type: 'sse', ...entry } : entry;
}
