import { errorMessage, HermesError } from '@hermes/plugin-api';
import type { ToolOutcome } from '@hermes/plugin-runtime';
import { resultText } from '@hermes/system';

/** The codes of the errors that the framework adapters raise. */
export type AdapterErrorCode =
  | 'bad-rewrite'
  | 'bad-task'
  | 'call-blocked'
  | 'model-call-blocked'
  | 'reply-withheld'
  | 'step-limit'
  | 'unguarded-model'
  | 'unguarded-state';

export const AdapterError = HermesError<AdapterErrorCode>;

/** Frameworks show the model what is thrown, so the tool's error is kept only if its text is unchanged. */
export function errorToShow({ result, error }: ToolOutcome): unknown {
  return error !== undefined && result === errorMessage(error)
    ? error
    : new Error(resultText(result));
}
