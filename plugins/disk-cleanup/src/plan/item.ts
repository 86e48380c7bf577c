import type { GuardRule } from '../guard/verdict';
import type { Category } from '../state/entry';

/** The code of a decision. docs/cleanup-rules.md explains each. */
export type Rule =
  | GuardRule
  // It is due.
  | 'session-over'
  | 'expired'
  | 'empty-folder'
  | 'scratch'
  // It needs confirmation.
  | 'large'
  | 'holds-research'
  | 'python-entry'
  | 'not-by-agent'
  | 'named-in-reply'
  | 'unsaved-work'
  | 'left-behind'
  // It is kept.
  | 'session-running'
  | 'in-use'
  | 'no-retention'
  | 'newest-research'
  | 'retention'
  | 'future-date'
  | 'holds-protected'
  | 'changed'
  | 'untracked'
  | 'new-cron-output'
  | 'cron-input'
  | 'tracked'
  // Its entry no longer holds, or it could not be examined.
  | 'gone'
  | 'replaced'
  | 'not-a-file'
  | 'error';

export interface Decision {
  /** `drop` takes the entry out of the ledger and keeps the file; `error` keeps both. */
  action: 'remove' | 'confirm' | 'keep' | 'drop' | 'error';
  /** For programs to match on. */
  rule: Rule;
  /** The rule as a sentence, for people. */
  reason: string;
}

/** What the rules say of one path, now. */
export interface Item extends Decision {
  path: string;
  category: Category;
  /** Measured now. */
  size: number;
  isFolder: boolean;
  ageMs: number;
  /** The running session that it is kept for. `lastEventAt` is an ISO time. */
  session?: { id: string; agent?: string; cwd?: string; lastEventAt: string };
  /** When its retention ends. */
  dueAt?: string;
  /** Whether removing it would skip the trash. */
  forGood: boolean;
  /** Changes when the item does, so that a confirmation covers only what was shown. */
  version: string;
}

export const GONE: Decision = { action: 'drop', rule: 'gone', reason: 'it no longer exists' };

export const IN_USE: Decision = {
  action: 'keep',
  rule: 'in-use',
  reason: 'a running process is using it',
};

/** An item that was decided on without being measured. */
export function unmeasured(path: string, category: Category, decision: Decision): Item {
  return {
    path,
    category,
    size: 0,
    ...decision,
    isFolder: false,
    ageMs: 0,
    forGood: false,
    version: '',
  };
}
