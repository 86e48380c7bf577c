import { HermesError } from '@hermes/plugin-api';

/** The codes of errors in installing, updating, removing, creating and configuring plugins. */
export type InstallErrorCode =
  | 'ambiguous-plugin'
  | 'bad-dependency'
  | 'bad-link'
  | 'bad-marketplace'
  | 'bad-name'
  | 'bad-origin'
  | 'bad-plugin'
  | 'bad-setting'
  | 'exists'
  | 'fetch-failed'
  | 'installed'
  | 'marketplace'
  | 'no-origin'
  | 'no-program'
  | 'not-a-plugin'
  | 'not-user-plugin'
  | 'outside'
  | 'renamed'
  | 'several-plugins'
  | 'takeover'
  | 'unknown-plugin'
  | 'unknown-setting'
  | 'would-break';

/** Its message never holds the credentials of a URL, wherever the text came from. */
export class InstallError extends HermesError<InstallErrorCode> {
  constructor(code: InstallErrorCode, problem: string, nextStep: string) {
    super(code, hideCredentials(problem), hideCredentials(nextStep));
  }
}

/** Hides the password, token and query of each URL in a text. A token may stand as the user name. */
export function hideCredentials(text: string): string {
  return text
    .replace(/(:\/\/)[^\s/:]*:(?!\d+\/)\S*@|(https?:\/\/)[^\s/]*@/gi, '$1$2***@')
    .replace(/(https?:\/\/[^\s?]*\?)[^\s#'"]+/gi, '$1***');
}
