import { errorCode, HermesError, isRecord } from '@hermes/plugin-api';

/** The codes of this package's errors. A failed system call keeps its own code, such as `EACCES`. */
export type ConfigErrorCode =
  | 'bad-config'
  | 'bad-encoding'
  | 'bad-env'
  | 'bad-profile'
  | 'bad-yaml'
  | 'changed-meanwhile'
  | 'interrupted-edit'
  | 'io'
  | 'lock-in-the-way'
  | 'lock-lost'
  | 'locked'
  | 'missing-profile'
  | 'not-a-file'
  | 'too-large';

export const ConfigError = HermesError<ConfigErrorCode>;

/** Whether an error has one of these codes. @internal */
export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  const code = errorCode(error);
  return code !== undefined && codes.includes(code);
}

/** Whether the operating system refused a call. A bug, such as a TypeError, is not that. @internal */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return isRecord(error) && typeof error.syscall === 'string';
}
