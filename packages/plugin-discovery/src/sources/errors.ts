import { HermesError, type FileLocation } from '@hermes/plugin-api';

/** The codes of the errors in finding and loading plugins. */
export type LoadErrorCode =
  | 'ambiguous-plugin'
  | 'bad-config'
  | 'bad-manifest'
  | 'bad-package'
  | 'bad-provider'
  | 'bad-setting'
  | 'entry-outside'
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

/** An error whose message starts with the file that is at fault, and its line if that is known. */
export function errorAt(
  location: FileLocation,
  code: LoadErrorCode,
  cause: string,
  nextStep: string,
): HermesError {
  return new LoadError(code, `${formatLocation(location)}: ${cause}`, nextStep, { location });
}

/** A location as `<file>` or `<file>:<line>`. */
export function formatLocation({ file, line }: FileLocation): string {
  return line ? `${file}:${line}` : file;
}
