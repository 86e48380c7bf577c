import { HermesError } from '@hermes/plugin-api';

/** The codes of this package's errors. */
export type BundleErrorCode =
  | 'bad-hooks'
  | 'bad-json'
  | 'bad-manifest'
  | 'bad-path'
  | 'bad-server'
  | 'bad-setting'
  | 'bad-skill'
  | 'bad-toml'
  | 'too-large'
  | 'hook-failed'
  | 'process-failed'
  | 'server-failed'
  | 'server-not-found'
  | 'tool-failed'
  | 'unsafe-arguments'
  | 'unsupported';

export const BundleError = HermesError<BundleErrorCode>;

/** The error for a file of a plugin that breaks a rule of its format. */
export function invalidFile(code: BundleErrorCode, file: string, fault: string): Error {
  return new BundleError(code, `${file}: ${fault}.`, 'Correct it.', { location: { file } });
}
