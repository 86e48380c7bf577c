import { isRecord, type Environment } from '@hermes/plugin-api';

/** A `${NAME}` that was left as typed. */
export interface UnsetVariable {
  name: string;
  /** The keys and list indexes that lead to the text that holds it. */
  path: string[];
}

/**
 * Fills in `${NAME}` and `${env:NAME}` in every text of a value, as the Python Hermes does. Keys
 * stay as they are, and what is filled in is not searched again.
 */
export function expandVariables<Value>(
  value: Value,
  env: Environment,
): { value: Value; unset: UnsetVariable[] } {
  const unset: UnsetVariable[] = [];

  function expand(item: unknown, path: string[]): unknown {
    if (Array.isArray(item)) return item.map((each, index) => expand(each, [...path, `${index}`]));
    if (isPlainObject(item)) {
      const pairs = Object.entries(item).map(([key, each]) => [key, expand(each, [...path, key])]);
      return Object.fromEntries(pairs);
    }
    if (typeof item !== 'string') return item;
    return item.replace(/\$\{([^${}]+)\}/g, (typed, reference: string) => {
      const name = reference.trim().replace(/^env:\s*/, '');
      const found = env[name];
      if (typeof found === 'string') return found;
      unset.push({ name, path });
      return typed;
    });
  }

  return { value: expand(value, []) as Value, unset };
}

// A host's own config may hold instances of classes, which must arrive as they are.
function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
