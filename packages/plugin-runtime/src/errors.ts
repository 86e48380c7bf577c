import { HermesError } from '@hermes/plugin-api';

/** The codes of the errors that the manager, its sessions and the test host raise. */
export type ManagerErrorCode =
  | 'bad-arguments'
  | 'bad-registration'
  | 'bad-result'
  | 'call-not-allowed'
  | 'command-only'
  | 'load-failed'
  | 'manager-closed'
  | 'name-taken'
  | 'required-plugin'
  | 'rewrites-conflict'
  | 'script-ended'
  | 'session-ended'
  | 'session-open'
  | 'turn-blocked'
  | 'unknown-effect'
  | 'unknown-hook'
  | 'unknown-skill'
  | 'unknown-tool'
  | 'withheld';

export const ManagerError = HermesError<ManagerErrorCode>;
