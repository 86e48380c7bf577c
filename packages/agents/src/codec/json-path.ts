import { isRecord } from '@hermes/plugin-api';

/** An object of an agent's JSON, which may hold anything. */
export type JsonObject = Record<string, unknown>;

/** The value at a dotted path, such as `extra.tool_call_id`. */
export function valueAt(json: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => (isRecord(value) ? value[key] : undefined), json);
}

/** Builds an object from dotted paths and their values. It leaves out what is `undefined`. */
export function fromPaths(entries: [path: string | undefined, value: unknown][]): JsonObject {
  const json: JsonObject = {};
  for (const [path, value] of entries) {
    if (path === undefined || value === undefined) continue;
    const [key = '', child] = path.split('.');
    json[key] = child ? { ...(json[key] as JsonObject | undefined), [child]: value } : value;
  }
  return json;
}
