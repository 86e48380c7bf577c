import { errorMessage, HermesError } from '@hermes/plugin-api';
import type { ToolOutcome } from '@hermes/plugin-runtime';
import { resultText } from '@hermes/system';

/** The codes of the errors that the framework adapters raise. */
export type AdapterErrorCode =
  'bad-rewrite' | 'model-call-blocked' | 'reply-withheld' | 'turn-blocked' | 'unguarded-state';

export const AdapterError = HermesError<AdapterErrorCode>;

/** The error for a turn that a plugin has stopped. The plugin's reason ends the message. */
export function blockedError(
  code: 'turn-blocked' | 'model-call-blocked',
  { plugin, reason }: { plugin: string; reason: string },
): Error {
  const what = code === 'turn-blocked' ? 'this message' : 'the call of the model';
  return new AdapterError(code, `The plugin "${plugin}" blocked ${what}:`, reason);
}

/** Frameworks show the model what is thrown, so the tool's error is kept only if its text is unchanged. */
export function errorToShow({ result, error }: ToolOutcome): unknown {
  return error !== undefined && result === errorMessage(error)
    ? error
    : new Error(resultText(result));
}
