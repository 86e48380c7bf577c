import { isRecord } from '@hermes/plugin-api';

/** The value at a list of keys, or at a dotted path such as `extra.tool_call_id`, if there is one. */
export function valueAt(data: unknown, path: string | string[]): unknown {
  return (typeof path === 'string' ? path.split('.') : path).reduce(
    (map, key) => (isRecord(map) && Object.hasOwn(map, key) ? map[key] : undefined),
    data,
  );
}
