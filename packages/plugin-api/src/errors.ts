/** A file, and the line in it if that is known. */
export interface FileLocation {
  file: string;
  line?: number;
}

/** An error that the user can fix. Its message has the file, the cause and the next step. */
export class HermesError<Code extends string = string> extends Error {
  override readonly name = 'HermesError';
  /** The file that is at fault, if the message names one. */
  declare readonly location?: FileLocation;

  constructor(
    /** Stable, for programs to match on. */
    readonly code: Code,
    /** What is wrong, and where. */
    readonly problem: string,
    /** What to do about it. */
    readonly nextStep: string,
    options?: ErrorOptions & { location?: FileLocation },
  ) {
    super(`${problem} ${nextStep}`, options);
    if (options?.location) this.location = options.location;
  }
}

/** Use this, not `instanceof`: a plugin may bring its own copy of the class. */
export function isHermesError(error: unknown): error is HermesError {
  return isRecord(error) && error.name === 'HermesError';
}

/** The message of anything that was thrown. */
export function errorMessage(error: unknown): string {
  try {
    return isRecord(error) && typeof error.message === 'string' ? error.message : String(error);
  } catch {
    return 'a value that cannot be shown';
  }
}

/** Whether a value is an object other than an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
