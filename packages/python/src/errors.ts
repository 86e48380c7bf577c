import { HermesError } from '@hermes/plugin-api';

/** The codes of this package's errors. */
export type PythonErrorCode =
  | 'bad-interpreter'
  | 'bad-result'
  | 'bad-setting'
  | 'missing-interpreter'
  | 'missing-package'
  | 'needs-python-hermes'
  | 'provider-unavailable'
  | 'python-exception'
  | 'python-exited'
  | 'unknown-hook';

export const PythonError = HermesError<PythonErrorCode>;
