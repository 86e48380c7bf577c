import { HermesError, isRecord } from '@hermes/plugin-api';

/** The codes of this package's errors. A failed system call keeps its own code, such as `EACCES`. */
export type IoErrorCode =
  | 'bad-encoding'
  | 'bad-json'
  | 'changed-meanwhile'
  | 'interrupted-edit'
  | 'io'
  | 'lock-in-the-way'
  | 'lock-lost'
  | 'locked'
  | 'not-a-file'
  | 'timeout'
  | 'too-large';

export const IoError = HermesError<IoErrorCode>;

/** The `code` of anything that was thrown, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return isRecord(error) && typeof error.code === 'string' ? error.code : undefined;
}

/** Whether an error has one of these codes. */
export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  const code = errorCode(error);
  return code !== undefined && codes.includes(code);
}

/** Whether the operating system refused a call. A bug, such as a TypeError, is not that. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return isRecord(error) && typeof error.syscall === 'string';
}

/** Runs a synchronous action. An error that has one of the codes, or passes the test, returns `undefined`. */
export function ignoring<Result>(
  expected: string[] | ((error: unknown) => boolean),
  action: () => Result,
): Result | undefined {
  try {
    return action();
  } catch (error) {
    const isExpected = Array.isArray(expected) ? hasErrorCode(error, ...expected) : expected(error);
    if (!isExpected) throw error;
    return undefined;
  }
}
