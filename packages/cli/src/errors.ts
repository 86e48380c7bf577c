import { HermesError } from '@hermes/plugin-api';

/** The codes of this package's errors. `usage` makes the exit code 2. */
export type CliErrorCode = 'not-confirmed' | 'usage';

export const CliError = HermesError<CliErrorCode>;
