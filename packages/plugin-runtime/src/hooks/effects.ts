import { errorMessage, type ToolEffect } from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { copyData, isSameData } from '../plain-data';
import type { Runtime } from '../runtime';

/** Returns the effect of one call for these arguments. */
export type DescribeCall = (args: Record<string, unknown>) => ToolEffect | undefined;

/**
 * Describes a call that may be of the host's own tool. The host's description comes first, so that
 * a plugin cannot hide what that tool does by registering another of the same name.
 */
export function describerOf({ describeTool, registry }: Runtime, name: string): DescribeCall {
  return (args) => describeTool(name, args) ?? registry.tools.get(name)?.listed.effect?.(args);
}

/** Outside a gate nothing depends on the effect for safety, so a failure is only logged. */
export function withEffect(runtime: Runtime, hook: string, payload: Payload): Payload {
  const { toolName, args, effect: given } = (payload as Payload | undefined) ?? {};
  if (typeof toolName !== 'string' || given) return payload;
  try {
    const effect = describerOf(runtime, toolName)(copyData(args) as Payload);
    return effect ? { ...payload, effect } : payload;
  } catch (error) {
    runtime.logger.error(`${hook}: describing ${toolName} failed: ${errorMessage(error)}`);
    return payload;
  }
}

/**
 * Follows a call's effect through rewrites of its arguments. An effect that the host gave is kept
 * while the arguments that it came from are unchanged. After that it must be derived again, and
 * this throws if it cannot be.
 */
export function followEffect(
  describe: DescribeCall,
  firstArgs: Record<string, unknown>,
  given: ToolEffect | undefined,
): DescribeCall {
  if (!given) return describe;
  return (args) => {
    if (isSameData(args, firstArgs)) return given;
    const derived = describe(args);
    const isUnchanged =
      sourceKeys(given, firstArgs).every((key) => isSameData(args[key], firstArgs[key])) &&
      isSameData(derived, describe(firstArgs));
    if (isUnchanged) return given;
    if (derived) return derived;
    throw new ManagerError(
      'unknown-effect',
      'A plugin changed the arguments that the effect came from.',
      'Give the manager a describeTool that knows this tool.',
    );
  };
}

/** The arguments that hold the effect's values. If one value has no such argument, any may be its source. */
function sourceKeys(effect: ToolEffect, args: Record<string, unknown>): string[] {
  const keys = Object.keys(args);
  const sources = leavesOf(effect).map((leaf) =>
    keys.filter((key) => leavesOf(args[key]).includes(leaf)),
  );
  return sources.length > 0 && sources.every((found) => found.length > 0) ? sources.flat() : keys;
}

function leavesOf(value: unknown): unknown[] {
  if (value === undefined) return [];
  return typeof value === 'object' && value ? Object.values(value).flatMap(leavesOf) : [value];
}
