import { hasErrorCode } from '@hermes/system';

/** Returns what `action` does, or `undefined` if it fails with one of these codes. Any other error is thrown. */
export function attempt<Result>(action: () => Result, ...codes: string[]): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (hasErrorCode(error, ...codes)) return undefined;
    throw error;
  }
}

/** Like `attempt`, for an action with no result. Returns whether it succeeded. */
export function succeeds(action: () => void, ...codes: string[]): boolean {
  const run = () => {
    action();
    return true;
  };
  return attempt(run, ...codes) ?? false;
}
