import { resolveHome } from '@hermes/config';
import { isHermesError, quoteArgument, type Environment } from '@hermes/plugin-api';
import { findUsersProgram } from '@hermes/system';

export const BINARY = { name: 'hermes-disk-cleanup', packageName: '@hermes/disk-cleanup' };

/** The binary's command for someone who runs the plugin, and may not have the binary on their PATH. */
export function binaryCommand(env: Environment): string {
  return findUsersProgram(BINARY.name, env) ? BINARY.name : `npx ${BINARY.packageName}`;
}

/** What the user must type for the binary's `command` to work in this home. */
export function commandFor(home: string, command: string): string {
  try {
    if (resolveHome() === home) return command;
  } catch (error) {
    // The default is a profile that does not exist, so it is not this home.
    if (!isHermesError(error)) throw error;
  }
  return `${command} --home ${quoteArgument(home)}`;
}
