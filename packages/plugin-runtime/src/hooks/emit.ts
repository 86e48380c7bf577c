import { errorMessage, HOOKS, type ToolEffect } from '@hermes/plugin-api';
import { dispatch, type Handler, type Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { copyData } from '../plain-data';
import type { Runtime } from '../runtime';
import type { Approver } from './approval';
import { describerOf, followEffect } from './effects';
import { passGate } from './gate';
import { createGate } from './gate-round';

/** Fires a hook, and combines its handlers' results as the hook's mode says. */
export async function emit(
  runtime: Runtime,
  name: string,
  payload: Payload,
  approve?: Approver,
): Promise<unknown> {
  const { registry, lifecycle } = runtime;
  const mode = registry.hooks[name]?.mode;
  if (!mode) {
    const nextStep = 'Declare it in the "hooks" option.';
    throw new ManagerError('unknown-hook', `There is no hook "${name}".`, nextStep);
  }
  if (mode === 'gate') return emitGate(runtime, name, payload, approve);
  if (mode === 'transform') {
    const { value, withheld } = await transform(runtime, name, payload);
    // A host's own field may be of any type, so a sentence cannot take its place.
    if (!withheld || isCoreHook(name)) return value;
    throw new ManagerError('withheld', String(value), 'Fix the plugin, or disable it.');
  }

  while (lifecycle.pending) await lifecycle.pending;
  if (name === 'on_session_start') lifecycle.sessionStarts.set(payload.sessionId, payload);
  if (name === 'on_session_end') lifecycle.sessionStarts.delete(payload.sessionId);
  const described = withEffect(runtime, name, payload);
  const results: unknown[] = [];
  const rules = {
    payloadFor: isCoreHook(name) ? () => copyData(described) : () => described,
    onResult: (result: unknown) => result !== null && results.push(result),
  };
  await dispatch(registry.handlersOf(name), rules, runtime.report);
  return mode === 'collect' ? results : undefined;
}

/**
 * Fires a transform, in which each result replaces one field of the payload for the next handler.
 * Returns the field's last value or, if that is withheld, a sentence that says so.
 */
export async function transform(
  runtime: Runtime,
  name: string,
  given: Payload,
): Promise<{ value: unknown; withheld: boolean }> {
  const { registry, lifecycle } = runtime;
  const field = registry.hooks[name]?.field ?? '';
  const withhold = (cause: string) => ({
    value: `The ${field} is withheld, because ${cause}.`,
    withheld: true,
  });
  do await lifecycle.settled();
  while (lifecycle.pending);
  if (lifecycle.lacksFailClosedHandler(name)) {
    return withhold('the plugin that checks it is not loaded');
  }

  const handlers = registry.handlersOf(name);
  const { version } = lifecycle;
  let payload = withEffect(runtime, name, given);
  let failed: Handler | undefined;
  await dispatch(
    handlers,
    {
      payloadFor({ observer }) {
        const copy = isCoreHook(name) ? copyData(payload) : payload;
        // Changing the field is a transform's job, so it may do that in place. An observer may not.
        return observer ? copy : { ...copy, [field]: payload[field] };
      },
      onResult(result) {
        if (name === 'transform_llm_output' && !isNewReply(result)) return;
        payload = { ...payload, [field]: result };
      },
      onFailure(_error, handler) {
        if (handler.failClosed) failed = handler;
      },
      isDone: () => failed !== undefined,
    },
    runtime.report,
  );

  // A redactor that was unloaded meanwhile may have run without its state, so its answer is not trusted.
  const isGone = (handler: Handler) =>
    handler.failClosed && !registry.handlersOf(name).includes(handler);
  if (version !== lifecycle.version && handlers.some(isGone))
    return transform(runtime, name, given);
  // The error's own message is left out, because it may quote the value.
  if (failed) return withhold(`the plugin "${failed.plugin}" failed while checking it`);
  return { value: payload[field], withheld: false };
}

async function emitGate(runtime: Runtime, name: string, payload: Payload, approve?: Approver) {
  const { toolName, args: firstArgs, effect } = copyData(payload);
  const describe =
    typeof toolName === 'string'
      ? followEffect(describerOf(runtime, toolName), firstArgs as Payload, effect as ToolEffect)
      : undefined;
  const gate = createGate(runtime, name, payload, { describe });
  const { args, block } = await passGate(gate, { approve });
  return { blocked: Boolean(block), ...('args' in payload && { args }), ...block };
}

/** A person reads the reply, so only text may replace it. `false` and `null` leave it as it is. */
function isNewReply(result: unknown): boolean {
  if (result === false || result === null) return false;
  if (typeof result === 'string') return true;
  throw new ManagerError('bad-result', 'Its result is not text.', 'Return text, or nothing.');
}

/** Outside a gate nothing depends on the effect for safety, so a failure is only logged. */
function withEffect(runtime: Runtime, hook: string, payload: Payload): Payload {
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

function isCoreHook(name: string): boolean {
  return Object.hasOwn(HOOKS, name);
}
