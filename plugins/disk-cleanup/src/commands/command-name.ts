import { resolveHome } from '@hermes/config';
import { isHermesError, quoteArgument } from '@hermes/plugin-api';

export const BINARY_NAME = 'hermes-disk-cleanup';

/** What the user must type for the binary to work in this home. */
export function commandFor(home: string): string {
  try {
    if (resolveHome() === home) return BINARY_NAME;
  } catch (error) {
    // The default is a profile that does not exist, so it is not this home.
    if (!isHermesError(error)) throw error;
  }
  return `${BINARY_NAME} --home ${quoteArgument(home)}`;
}
