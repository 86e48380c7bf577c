import { ignoring } from '@hermes/system';

/** Runs an action, and returns false if it fails with one of these codes. Any other error is thrown. */
export function succeeds(action: () => void, ...codes: string[]): boolean {
  const result = ignoring(codes, () => {
    action();
    return true;
  });
  return result ?? false;
}
