import { RedactedError } from '@hermes/plugin-fetch';

/** The codes of errors in installing, updating, removing, creating and configuring plugins. */
export type InstallErrorCode =
  | 'ambiguous-plugin'
  | 'bad-name'
  | 'bad-origin'
  | 'bad-plugin'
  | 'bad-setting'
  | 'digest-mismatch'
  | 'exists'
  | 'installed'
  | 'no-origin'
  | 'no-project'
  | 'not-a-plugin'
  | 'not-confirmed'
  | 'not-pinned'
  | 'not-user-plugin'
  | 'outside'
  | 'renamed'
  | 'several-plugins'
  | 'takeover'
  | 'unknown-setting'
  | 'would-break';

export const InstallError = RedactedError<InstallErrorCode>;

/** The error for a path or an origin that holds no plugin. */
export function notAPlugin(problem: string): Error {
  return new InstallError('not-a-plugin', problem, "Name the plugin's own folder.");
}
