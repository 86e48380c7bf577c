import { isDeepStrictEqual, types } from 'node:util';
import { formatNumber, isPlainObject } from '@hermes/system';

type Fields = Record<string, unknown>;

/** Copying and masking recurse, so deeper data would run out of stack. */
const MAX_LEVELS = 1000;

/**
 * Copies arrays, plain objects and built-in containers at any depth. Unlike `structuredClone`, it
 * shares strings, so that a large file's content costs nothing, and it passes functions and
 * instances of other classes through as they are.
 */
export function copyData<Value>(value: Value, copies?: Map<object, unknown>): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (copies?.has(value)) return copies.get(value) as Value;
  if (!Array.isArray(value) && !isPlainObject(value)) return copyBuiltIn(value) as Value;

  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Fields;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(copy)) {
    const field = copy[key];
    if (typeof field !== 'object' || field === null) continue;
    copies ??= new Map();
    copy[key] = copyData(field, copies.set(value, copy));
  }
  return copy as Value;
}

function copyBuiltIn(value: object): object {
  if (Buffer.isBuffer(value)) return Buffer.from(value);
  if (types.isTypedArray(value)) return value.slice();
  if (types.isDate(value)) return new Date(value);
  if (types.isMap(value)) return new Map(copyData([...value]));
  if (types.isSet(value)) return new Set(copyData([...value]));
  return value instanceof URL ? new URL(value) : value;
}

/** Why a tool's arguments or result cannot be shown to plugins, if they are nested too deeply. */
export function nestingProblem(value: unknown): string | undefined {
  // An object may contain itself.
  const seen = new Set<unknown>();
  const isNewContainer = (item: unknown): item is object => {
    const isNew = (Array.isArray(item) || isPlainObject(item)) && !seen.has(item);
    if (isNew) seen.add(item);
    return isNew;
  };
  let level = [value].filter(isNewContainer);
  for (let depth = 0; depth < MAX_LEVELS && level.length > 0; depth++)
    level = level.flatMap((container) => Object.values(container).filter(isNewContainer));
  if (level.length === 0) return undefined;
  return `nested past the limit of ${formatNumber(MAX_LEVELS)} levels`;
}

/** Whether two values hold the same data, whichever realm made their objects. */
export function isSameData(a: unknown, b: unknown): boolean {
  return a === b || isDeepStrictEqual(copyData(a), copyData(b));
}
