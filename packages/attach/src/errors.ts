import { HermesError } from '@hermes/plugin-api';

/** The codes of this package's errors. */
export type AttachErrorCode =
  | 'cannot-attach'
  | 'host-died'
  | 'host-failed'
  | 'host-hung'
  | 'host-not-started'
  | 'request-too-large';

export const AttachError = HermesError<AttachErrorCode>;
