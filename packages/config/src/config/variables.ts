import { printable, type Environment } from '@hermes/plugin-api';
import { isPlainObject } from '@hermes/system';
import { ConfigError } from '../errors';

/** How much text all the variables in one file may stand for. */
export const MAX_EXPANDED_MB = 8;

/** A `${NAME}` that was left as typed. */
export interface UnsetVariable {
  name: string;
  /** The keys and list indexes that lead to the string that holds it. */
  path: string[];
}

/**
 * Fills in `${NAME}` and `${env:NAME}` in every string of a value, as the Python Hermes does. Keys
 * stay as they are, and what is filled in is not searched again.
 */
export function expandVariables<Value>(
  value: Value,
  env: Environment,
): { value: Value; unset: UnsetVariable[] } {
  const unset: UnsetVariable[] = [];
  let added = 0;

  function expand(item: unknown, path: string[]): unknown {
    if (Array.isArray(item)) return item.map((each, index) => expand(each, [...path, `${index}`]));
    // A host's own config may hold instances of classes, which must arrive as they are.
    if (isPlainObject(item)) {
      const pairs = Object.entries(item).map(([key, each]) => [key, expand(each, [...path, key])]);
      return Object.fromEntries(pairs);
    }
    if (typeof item !== 'string') return item;
    return item.replace(/\$\{([^${}]+)\}/g, (typed, reference: string) => {
      const name = reference.trim().replace(/^env:\s*/, '');
      const found = env[name];
      if (typeof found !== 'string') {
        unset.push({ name, path });
        return typed;
      }
      added += found.length;
      if (added <= MAX_EXPANDED_MB * 2 ** 20) return found;
      const problem = `The variables in config.yaml expand past the limit of ${MAX_EXPANDED_MB} MB, at ${printable(path.join('.'))}.`;
      throw new ConfigError('too-large', problem, 'Use fewer.');
    });
  }

  return { value: expand(value, []) as Value, unset };
}

/** Whether a variable that is a switch is on: `1`, `true`, `yes` or `on`, in any letter case. */
export function isSwitchedOn(value: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(value?.trim() ?? '');
}
