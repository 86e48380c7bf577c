import { applyCalls, toCalls, type AgentCall } from '@hermes/plugin-api';

export type Args = Record<string, unknown>;

/** Translates a host's call into those of the Python Hermes. A call with no effect stays as it is. */
export function toHermesCalls(call: AgentCall): [AgentCall, ...AgentCall[]] {
  const [first = call, ...others] = toCalls('hermes', call);
  return [first, ...others];
}

/**
 * Translates rewritten arguments back into the host's own. `rewritten` has an item for each of the
 * call's {@link toHermesCalls}. Returns `undefined` if the host's tool cannot express the change.
 */
export function toHostArguments(call: AgentCall, rewritten: readonly Args[]): Args | undefined {
  const isTranslated = toCalls('hermes', call).length > 0;
  return isTranslated ? applyCalls('hermes', call, rewritten) : rewritten[0];
}
