import { HermesError } from '@hermes/plugin-api';
import { hideCredentials } from '@hermes/plugin-fetch';

/** The codes of errors in installing, updating, removing, creating and configuring plugins. */
export type InstallErrorCode =
  | 'ambiguous-plugin'
  | 'bad-name'
  | 'bad-origin'
  | 'bad-plugin'
  | 'bad-setting'
  | 'exists'
  | 'installed'
  | 'no-origin'
  | 'not-a-plugin'
  | 'not-user-plugin'
  | 'outside'
  | 'renamed'
  | 'several-plugins'
  | 'takeover'
  | 'unknown-setting'
  | 'would-break';

/** An error whose message never shows the credentials of a URL. */
export class InstallError extends HermesError<InstallErrorCode> {
  constructor(code: InstallErrorCode, problem: string, nextStep: string) {
    super(code, hideCredentials(problem), hideCredentials(nextStep));
  }
}
