import { errorMessage, HermesError, isHermesError } from '@hermes/plugin-api';
import { errorCode } from '../errors';

const PERMISSION = ['permission denied', 'Check its owner and mode, and those of its folder.'];
const SPACE = 'Free some space and try again.';
const ADVICE: Record<string, string[]> = {
  EACCES: PERMISSION,
  EPERM: PERMISSION,
  EROFS: ['the file system is read-only', 'Make it writable and try again.'],
  ENOSPC: ['the disk is full', SPACE],
  EDQUOT: ['the disk quota is used up', SPACE],
  EISDIR: ['it is a folder', 'Move that folder away.'],
  ENOTDIR: ['a part of its path is not a folder', 'Check the path.'],
  ELOOP: ['its links form a loop', 'Fix the link.'],
  ENOENT: ['it does not exist', 'Check the path.'],
};

/** Turns a system error into a sentence with the file, the cause and the next step. */
export function fileError(action: string, file: string, error: unknown): HermesError {
  if (isHermesError(error)) return error;
  const code = errorCode(error) ?? 'io';
  const [cause = errorMessage(error), nextStep = 'Fix that and try again.'] = ADVICE[code] ?? [];
  return new HermesError(code, `Cannot ${action} ${file}: ${cause}.`, nextStep, { cause: error });
}
