import { HermesError } from '@hermes/plugin-api';

/** The codes of the errors in finding and loading plugins. */
export type LoadErrorCode =
  | 'ambiguous-plugin'
  | 'bad-config'
  | 'bad-manifest'
  | 'bad-package'
  | 'bad-provider'
  | 'bad-setting'
  | 'entry-outside'
  | 'missing-provider'
  | 'no-code'
  | 'no-export'
  | 'own-config'
  | 'python-plugin'
  | 'plugin-error'
  | 'source-failed'
  | 'unknown-format'
  | 'name-clash'
  | 'not-installed'
  | 'unknown-plugin';

export const LoadError = HermesError<LoadErrorCode>;
