import { HermesError } from '@hermes/plugin-api';

/** The codes of the errors of `attach`, `detach`, `doctor` and the binary's own options. */
export type AgentErrorCode =
  /** An agent's settings file is not JSON. */
  | 'bad-json'
  /** It parses, but is not shaped as the agent needs. */
  | 'bad-settings'
  /** No hook command can be written for this system or path. */
  | 'cannot-attach'
  /** The edit would change something of the user's. */
  | 'unsafe-edit'
  | 'usage';

export const AgentError = HermesError<AgentErrorCode>;
