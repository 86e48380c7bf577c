import { HermesError } from '@hermes/plugin-api';

/** The codes of errors in installing, updating, removing and creating plugins. */
export type InstallErrorCode =
  | 'ambiguous-plugin'
  | 'bad-dependency'
  | 'bad-name'
  | 'bad-origin'
  | 'bad-plugin'
  | 'exists'
  | 'fetch-failed'
  | 'installed'
  | 'no-origin'
  | 'no-program'
  | 'not-a-plugin'
  | 'not-user-plugin'
  | 'outside'
  | 'provider'
  | 'renamed'
  | 'several-plugins'
  | 'takeover';

export const InstallError = HermesError<InstallErrorCode>;
