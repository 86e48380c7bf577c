import {
  AGENT_TOOLS,
  completeEffect,
  describeHermesTool,
  errorMessage,
  type ToolEffect,
} from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { copyData, isSameData } from '../plain-data';
import type { ToolEntry } from '../registry/registry';
import type { Runtime } from '../runtime';

const KNOWN_TOOLS = new Set(
  Object.values(AGENT_TOOLS).flatMap((rows) => rows.map(({ tool }) => tool)),
);

/** Returns the effect of one call for these arguments. */
export type DescribeCall = (args: Record<string, unknown>) => ToolEffect | undefined;

/**
 * Describes the calls of one tool. `call` is the first, as the host passed it, and `pluginTool`
 * is set if the call is known to be of a plugin's tool.
 */
export function describerOf(
  runtime: Runtime,
  call: { toolName: string; args: Record<string, unknown>; effect?: ToolEffect },
  pluginTool?: ToolEntry,
): DescribeCall {
  const { toolName: name } = call;
  const derive: DescribeCall = (args) => {
    const own = pluginTool?.listed.effect?.(args);
    if (own) return own;
    // The host's comes before a plugin's, so that a plugin cannot hide what the host's tool does
    // by registering another of the same name.
    const hosts = runtime.describeTool?.(name, args) ?? describeHermesTool(name, args);
    if (hosts && (!hosts.guessed || KNOWN_TOOLS.has(name))) return hosts;
    return runtime.registry.tools.get(name)?.listed.effect?.(args) ?? hosts;
  };
  const describe = followEffect(derive, call.args, call.effect);
  return (args) => {
    const effect = describe(args);
    return effect && completeEffect(effect, runtime.userHome);
  };
}

/** Outside a gate nothing depends on the effect for safety, so a failure is only logged. */
export function withEffect(runtime: Runtime, hook: string, payload: Payload): Payload {
  const { toolName, args, effect: given } = (payload as Payload | undefined) ?? {};
  if (typeof toolName !== 'string') return payload;
  const call = { toolName, args: copyData(args) as Payload, effect: given as ToolEffect };
  try {
    const effect = describerOf(runtime, call)(call.args);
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
function followEffect(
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
    // A guess may miss what the host knew.
    if (derived && (!derived.guessed || isSameData(given, describe(firstArgs)))) return derived;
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
