import { errorMessage, HermesError } from '@hermes/plugin-api';
import type { ToolOutcome } from '@hermes/plugin-runtime';
import { resultText } from './text';

/** The codes of the errors that the framework adapters raise. */
export type AdapterErrorCode =
  'bad-rewrite' | 'model-call-blocked' | 'reply-withheld' | 'turn-blocked' | 'unguarded-state';

export const AdapterError = HermesError<AdapterErrorCode>;

/** Stops a turn that a plugin has vetoed. The plugin's reason ends the message. */
export function vetoError(
  code: 'turn-blocked' | 'model-call-blocked',
  { plugin, reason }: { plugin: string; reason: string },
): Error {
  const what = code === 'turn-blocked' ? 'this message' : 'the call of the model';
  return new AdapterError(code, `The plugin "${plugin}" blocked ${what}:`, reason);
}

/** Frameworks show a thrown error to the model, so a tool's own will do only if no plugin changed its text. */
export function errorToShow({ result, error }: ToolOutcome): unknown {
  return error !== undefined && result === errorMessage(error)
    ? error
    : new Error(resultText(result));
}
