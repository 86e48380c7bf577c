import { applyCalls, toCalls, type AgentCall } from '@hermes/plugin-api';
import { toJson } from '@hermes/system';

export type Args = Record<string, unknown>;

/** What other agents call the tool that hands a `prompt` to a subagent. */
const SUBAGENT_TOOL = /^(agent|task)$/i;

/**
 * Translates a host's call into those of the Python Hermes. A call with no effect stays as it is.
 * One whose effect is a guess comes after its translations, as a guard may know it by either.
 */
export function toHermesCalls(call: AgentCall): AgentCall[] {
  const translated = toCalls('hermes', call);
  return translated.length === 0 || call.effect?.guessed ? [...translated, call] : translated;
}

/** The calls that guards see. They know a subagent's task as `delegate_task`, or by the host's name. */
export function toGuardedCalls(call: AgentCall): AgentCall[] {
  const calls = toHermesCalls(call);
  const { prompt: goal } = call.args;
  const isDelegation = SUBAGENT_TOOL.test(call.toolName) && typeof goal === 'string';
  return isDelegation ? [...calls, { toolName: 'delegate_task', args: { goal } }] : calls;
}

/** The calls that were really made, without guesses. */
export function toMadeCalls(call: AgentCall): AgentCall[] {
  return call.effect?.guessed ? [call] : toHermesCalls(call);
}

/** The calls that a result belongs to. Several edits of one file count as their last. */
export function toResultCalls(call: AgentCall): AgentCall[] {
  const calls = toHermesCalls(call).filter(
    // A guessed read is shown too, as a redactor of files must not miss it.
    (step) => !call.effect?.guessed || step === call || step.toolName === 'read_file',
  );
  const keyOf = ({ toolName, args }: AgentCall) => toJson([toolName, args.path, args.urls]);
  return [...new Map(calls.map((step) => [keyOf(step), step])).values()];
}

/**
 * Translates rewritten arguments back into the host's own. `rewritten` has an item for each of the
 * call's {@link toGuardedCalls}. Returns `undefined` if the host's tool cannot express the change.
 */
export function toHostArguments(call: AgentCall, rewritten: readonly Args[]): Args | undefined {
  const task = rewritten[toHermesCalls(call).length];
  if (task) return withTask(call, rewritten.slice(0, -1), task);
  const { length } = toCalls('hermes', call);
  const own = rewritten[length];
  if (own && toJson(own) !== toJson(call.args)) return own;
  return applyCalls('hermes', call, rewritten.slice(0, length));
}

function withTask(call: AgentCall, others: readonly Args[], task: Args): Args | undefined {
  const { goal, ...added } = task;
  if (typeof goal !== 'string' || Object.keys(added).length > 0) return undefined;
  const areOthersSame = toJson(others) === toJson(toHermesCalls(call).map(({ args }) => args));
  const args = areOthersSame ? call.args : toHostArguments(call, others);
  return goal === call.args.prompt ? args : args && { ...args, prompt: goal };
}
