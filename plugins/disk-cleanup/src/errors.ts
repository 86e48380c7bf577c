import { HermesError, isHermesError } from '@hermes/plugin-api';
import { fileError, isSystemError } from '@hermes/system';

/** The codes of the cleaner's errors. A failed system call keeps its own code, such as `EACCES`. */
export type CleanupErrorCode =
  /** Several items in the trash have the name that `restore` was given. */
  | 'ambiguous'
  /** A setting is unknown or invalid, so nothing is removed. */
  | 'bad-setting'
  /** `attach` cannot write a hook command for this system or these paths. */
  | 'cannot-attach'
  /** `forgotten.json` cannot be understood, so nothing is removed. */
  | 'damaged-state'
  /** There is nothing to restore. */
  | 'empty-trash'
  /** Something is at the path that an item would be restored to. */
  | 'exists'
  /** The home is kept in git, and git cannot list the files that it tracks. */
  | 'git-failed'
  /** A folder holds a name that is not UTF-8, so it cannot be examined. */
  | 'bad-name'
  /** The trash has nothing of the cleanup with that id. */
  | 'no-such-cleanup'
  /** No folder on an item's device can hold a trash. */
  | 'no-trash'
  /** An item's old place is no longer inside the roots. */
  | 'outside'
  /** `track`, `forget` or `restore --to` was given a path that it does not accept. */
  | 'refused'
  /** The disk is too full to record anything in the trash. */
  | 'ENOSPC'
  | 'EDQUOT'
  /** The home is a folder that holds more than Hermes's files, such as a project. */
  | 'unsafe-home'
  /** The command line is wrong. */
  | 'usage';

export const CleanupError = HermesError<CleanupErrorCode>;

/** Like `fileError`, but on a full disk it names the commands that free space. */
export function writeError(action: string, file: string, error: unknown): Error {
  const fault = fileError(action, file, error);
  if (fault.code !== 'ENOSPC' && fault.code !== 'EDQUOT') return fault;
  const nextStep = 'Run "trash empty", or add --permanent. "scan" shows what else can go.';
  return new CleanupError(fault.code, fault.problem, nextStep);
}

/** Rethrows a bug, such as a TypeError, from a `catch` that is meant for file system and user errors. */
export function rethrowUnexpected(error: unknown): asserts error is Error {
  if (!isSystemError(error) && !isHermesError(error)) throw error;
}
