import { hasErrorCode, type Lock } from '@hermes/system';
import type { Store } from '../state/store';

/** What a cleanup may change. */
export type Mode =
  /** Nothing. */
  | { kind: 'dry-run' }
  /** Files and state. */
  | { kind: 'locked'; lock: Lock }
  /** The disk is too full even for the lock. Files may be deleted, but no state is written. */
  | { kind: 'disk-full' };

/** Runs `action` under the lock. If it `freesSpace`, a disk too full for the lock does not stop it. */
export async function withMode<Result>(
  store: Store,
  { freesSpace = false, signal }: { freesSpace?: boolean; signal?: AbortSignal },
  action: (mode: Mode) => Promise<Result>,
): Promise<Result> {
  const progress = { hasLock: false };
  try {
    return await store.locked((lock) => {
      progress.hasLock = true;
      return action({ kind: 'locked', lock });
    }, signal);
  } catch (error) {
    if (!freesSpace || progress.hasLock || !hasErrorCode(error, 'ENOSPC', 'EDQUOT')) throw error;
    return action({ kind: 'disk-full' });
  }
}
