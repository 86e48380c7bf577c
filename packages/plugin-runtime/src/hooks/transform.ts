import { errorMessage } from '@hermes/plugin-api';
import { dispatch, type Payload } from '../dispatch';
import { ManagerError } from '../errors';
import { copyData, isSameData } from '../plain-data';
import { isCoreHook } from '../registry/registry';
import type { Runtime } from '../runtime';
import { becauseItFailed, decisionsOn } from './decisions';
import { withEffect } from './effects';
import { MANAGER } from './gate';

/** A field's last value. If a plugin's failure withholds that, it is a sentence that says so. */
export interface Transformed {
  value: unknown;
  withheldBy?: string;
}

/** Fires a transform, in which each result replaces one field of the payload for the next handler. */
export async function transform(
  runtime: Runtime,
  name: string,
  given: Payload,
): Promise<Transformed> {
  const { registry, lifecycle } = runtime;
  const field = registry.hooks[name]?.field ?? '';
  do await lifecycle.settled();
  while (lifecycle.pending);
  const refusal = lifecycle.refusalOf(name);
  if (refusal) {
    const value = `The ${field} is withheld, because plugins cannot check it: ${errorMessage(refusal.error)}`;
    return { value, withheldBy: MANAGER };
  }

  const handlers = registry.handlersOf(name);
  // A host's own field may be meant to hold a secret, as the headers of a request are.
  const mask = (done: Transformed) => (isCoreHook(name) ? runtime.secrets.mask(done) : done);
  if (handlers.length === 0) return mask({ value: given[field] });
  const observers = handlers.filter(({ observer }) => observer);
  const transforms = handlers.filter(({ observer }) => !observer);
  const copy = (fields: Payload) => (isCoreHook(name) ? copyData(fields) : fields);
  const payload = withEffect(runtime, name, given);
  const onRuling = decisionsOn(runtime, payload);
  let outcome: Transformed = { value: given[field] };
  const missed = await dispatch(
    transforms,
    {
      event: payload,
      // Changing the field is a transform's job, so it may do that in place.
      payloadFor: () => ({ ...copy(payload), [field]: outcome.value }),
      onResult(value) {
        if (value === null || value === false) return undefined;
        if (name === 'transform_llm_output') assertText(value);
        const isChanged = onRuling && !isSameData(value, outcome.value);
        outcome = { value };
        return isChanged ? { verdict: 'changed' } : undefined;
      },
      failClosed(cause, { plugin }) {
        const reason = `The ${field} is withheld, ${becauseItFailed(runtime, plugin, cause)}`;
        outcome = { value: reason, withheldBy: plugin };
        return { verdict: 'withheld', reason };
      },
      isDone: () => outcome.withheldBy !== undefined,
      onRuling,
      get unredacted() {
        return [given[field], outcome.value];
      },
    },
    runtime.report,
  );
  // A redactor is never skipped. If one was unloaded, the plugins that are in effect now start over.
  if (missed.length > 0) return transform(runtime, name, given);

  outcome = mask(outcome);
  const payloadFor = () => copy({ ...payload, [field]: outcome.value });
  if (observers.length > 0)
    await dispatch(observers, { event: payload, payloadFor, onRuling }, runtime.report);
  return outcome;
}

/** A person reads the reply, so only text may replace it. */
function assertText(result: unknown): void {
  if (typeof result === 'string') return;
  throw new ManagerError('bad-result', 'Its result is not text.', 'Return text, or nothing.');
}
