import { HermesError } from '@hermes/plugin-api';

/** The codes of the errors of `attach`, `detach`, `doctor` and the binary's own options. */
export type AgentErrorCode =
  'bad-json' | 'bad-settings' | 'cannot-attach' | 'unsafe-edit' | 'usage';

export const AgentError = HermesError<AgentErrorCode>;
