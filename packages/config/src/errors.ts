import { HermesError } from '@hermes/plugin-api';
import type { IoErrorCode } from '@hermes/system';

/** The codes of this package's errors. A failed system call keeps its own code, such as `EACCES`. */
export type ConfigErrorCode =
  IoErrorCode | 'bad-config' | 'bad-env' | 'bad-profile' | 'bad-yaml' | 'missing-profile';

export const ConfigError = HermesError<ConfigErrorCode>;
