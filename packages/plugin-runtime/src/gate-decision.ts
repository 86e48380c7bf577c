import { isRecord } from '@hermes/plugin-api';
import type { Payload } from './dispatcher';
import { ManagerError } from './errors';

/** What a gate's handler decided. With no field, it allows the action as it is. */
export interface Decision {
  block?: string;
  ask?: string;
  args?: unknown;
}

/** Reads what a gate's handler returned. A throw counts as the handler's own failure. */
export function readDecision(result: unknown, payload: Payload, plugin: string): Decision {
  if (!isRecord(result) || Object.keys(result).length === 0) return {};
  if (!('block' in result || 'ask' in result || 'args' in result)) {
    // The plugin may have meant this as a refusal, so it is not treated as permission.
    refuse('It returned an object with none of "block", "ask" and "args".');
  }
  const reasonIn = (value: unknown, fallback: string) => {
    if (!value && value !== '') return undefined;
    return (
      [value, result.reason].filter((text) => typeof text === 'string').find(Boolean) ?? fallback
    );
  };
  const block = reasonIn(result.block, `Blocked by ${plugin}.`);
  if (block) return { block };

  const { args } = result;
  if (args !== undefined && !('args' in payload)) refuse('This hook has no "args" to replace.');
  if (args !== undefined && typeof payload.toolName === 'string' && !isRecord(args)) {
    refuse('It returned "args" that are not an object.');
  }
  return { ask: reasonIn(result.ask, `${plugin} asks for approval.`), args };
}

function refuse(problem: string): never {
  throw new ManagerError('bad-result', problem, 'Return nothing to allow, or { block: reason }.');
}
