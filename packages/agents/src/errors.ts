import { HermesError } from '@hermes/plugin-api';

/** The codes of this package's errors. */
export type AgentErrorCode =
  | 'bad-json'
  | 'bad-settings'
  | 'hook-exited'
  | 'hook-failed'
  | 'name-in-use'
  | 'read-only-settings'
  | 'unsafe-edit';

export const AgentError = HermesError<AgentErrorCode>;
