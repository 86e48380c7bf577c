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
  | 'guard-stopped'
  | 'missing-env'
  | 'missing-module'
  | 'missing-provider'
  | 'name-clash'
  | 'no-code'
  | 'no-compiler'
  | 'no-export'
  | 'not-installed'
  | 'own-config'
  | 'plugin-error'
  | 'python-plugin'
  | 'source-failed'
  | 'syntax-error'
  | 'unknown-format'
  | 'unknown-plugin'
  | 'unmet-dependency'
  | 'unsupported-api';

export const LoadError = HermesError<LoadErrorCode>;
