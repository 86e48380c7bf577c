import type { ToolEffect, TurnPayload } from '@hermes/plugin-api';
import { dispatch, type Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { copyData } from '../plain-data';
import { isCoreHook } from '../registry/registry';
import type { Runtime } from '../runtime';
import type { Approver } from './approval';
import { describerOf, withEffect } from './effects';
import { passGate } from './gate';
import { createGate } from './gate-round';
import { guardMessage } from './message';
import { transform } from './transform';

/** Fires a hook, and combines its handlers' results as the hook's mode says. */
export async function emit(
  runtime: Runtime,
  name: string,
  payload: Payload,
  approve?: Approver,
): Promise<unknown> {
  const { registry, lifecycle, holders, starts } = runtime;
  const mode = registry.hooks[name]?.mode;
  if (!mode) {
    const nextStep = 'Declare it in the "hooks" option.';
    throw new ManagerError('unknown-hook', `There is no hook "${name}".`, nextStep);
  }
  if (name === 'pre_user_message') {
    const outcome = await guardMessage(runtime, payload as unknown as TurnPayload, approve);
    return outcome.blocked || outcome.changedBy ? outcome : { blocked: false };
  }
  if (mode === 'gate') return emitGate(runtime, name, payload, approve);
  if (mode === 'transform') {
    const { value, withheldBy } = await transform(runtime, name, payload);
    // A host's own field may be of any type, so a sentence cannot take its place.
    if (withheldBy === undefined || isCoreHook(name)) return value;
    throw new ManagerError('withheld', String(value), 'Then try again.');
  }

  while (lifecycle.pending) await lifecycle.pending;
  if (name === 'on_session_start') return starts.open(payload);
  if (name === 'on_session_end' || name === 'on_session_release') starts.close(payload.sessionId);
  const described = withEffect(runtime, name, payload);
  const results: unknown[] = [];
  const rules = {
    event: payload,
    payloadFor: isCoreHook(name) ? () => copyData(described) : () => described,
    onResult: (result: unknown) => (result === null ? undefined : void results.push(result)),
    unredacted: isCoreHook(name) ? [payload.result, payload.reply] : undefined,
  };
  let handlers = registry.handlersOf(name);
  while (handlers.length > 0) {
    const missed = await holders.tell(payload.sessionId, handlers, () =>
      dispatch(handlers, rules, runtime.report),
    );
    if (missed.length === 0) break;
    // A plugin that was reloaded meanwhile gets the event in its new version.
    await lifecycle.settled();
    const plugins = missed.map(({ plugin }) => plugin);
    handlers = registry.handlersOf(name).filter(({ plugin }) => plugins.includes(plugin));
  }
  return mode === 'collect' ? runtime.secrets.mask(results) : undefined;
}

async function emitGate(runtime: Runtime, name: string, payload: Payload, approve?: Approver) {
  const { toolName, args: firstArgs, effect } = copyData(payload);
  const describe =
    typeof toolName === 'string'
      ? describerOf(runtime, { toolName, args: firstArgs as Payload, effect: effect as ToolEffect })
      : undefined;
  const gate = createGate(runtime, name, payload, { describe });
  const { args, block } = await passGate(gate, { approve });
  return { blocked: Boolean(block), ...('args' in payload && { args }), ...block };
}
