import { HermesError } from '@hermes/plugin-api';

/** The codes of this package's errors. */
export type FetchErrorCode =
  | 'bad-dependency'
  | 'bad-link'
  | 'bad-marketplace'
  | 'bad-origin'
  | 'fetch-failed'
  | 'marketplace'
  | 'no-program'
  | 'unknown-plugin';

/** An error whose message never shows the credentials of a URL. */
export class RedactedError<Code extends string> extends HermesError<Code> {
  constructor(code: Code, problem: string, nextStep: string) {
    super(code, hideCredentials(problem), hideCredentials(nextStep));
  }
}

export const FetchError = RedactedError<FetchErrorCode>;

/** Hides the password, token and query of each URL in a string. A user name may be a token, so it is hidden too. */
export function hideCredentials(text: string): string {
  return text
    .replace(/(:\/\/)[^\s/:]*:(?!\d+\/)\S*@|(https?:\/\/)[^\s/]*@/gi, '$1$2***@')
    .replace(/(https?:\/\/[^\s?]*\?)[^\s#'"]+/gi, '$1***');
}
