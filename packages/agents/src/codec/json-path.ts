/** An object of an agent's JSON, which may hold anything. */
export type JsonObject = Record<string, unknown>;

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
