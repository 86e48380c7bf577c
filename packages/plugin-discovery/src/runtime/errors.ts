import { HermesError } from '@hermes/plugin-api';

/** The codes of the errors that the manager, its sessions and the test host raise. */
export type ManagerErrorCode =
  | 'bad-registration'
  | 'bad-result'
  | 'load-failed'
  | 'name-taken'
  | 'session-ended'
  | 'session-open'
  | 'timeout'
  | 'unknown-hook'
  | 'unknown-tool';

export const ManagerError = HermesError<ManagerErrorCode>;
