import { fileError } from '@hermes/system';
import { rethrowUnexpected } from '../errors';
import type { GuardRule } from '../guard/verdict';
import type { Category, Entry } from '../state/entry';
import type { SessionRecord } from '../state/sessions';

/** The code of a decision. docs/cleanup-sessions.md explains those of scratch folders. */
export type Rule =
  | GuardRule
  // It is due.
  | 'session-over' // A test file whose sessions are over.
  | 'expired' // Past its retention. Research and Chrome profiles then need confirmation.
  | 'empty-folder'
  | 'scratch' // In the scratch folder of a session that is over.
  | 'chosen' // Picked in `free`.
  // It needs confirmation.
  | 'large' // Over `large_file_mb`.
  | 'holds-research'
  | 'python-entry' // Tracked by the Python Hermes, with no proof that a call created it.
  | 'not-by-agent'
  | 'named-in-reply'
  | 'unsaved-work'
  | 'only-copy'
  | 'left-behind' // In a scratch folder that has no record of its calls.
  // It is kept.
  | 'session-running'
  | 'in-use'
  | 'no-retention' // Never due by age.
  | 'newest-research'
  | 'retention' // Not due yet.
  | 'future-date'
  | 'holds-protected' // A folder with something in it that must stay.
  | 'changed' // It changed during the cleanup.
  | 'untracked' // No call was seen to create it.
  | 'new-cron-output' // Its retention starts at the next cleanup.
  | 'cron-input' // Its job reads it at the next run.
  | 'tracked' // A folder that is tracked by hand.
  // Its entry is no longer valid, or it could not be examined.
  | 'gone'
  | 'replaced'
  | 'edited' // Changed outside the agent's calls.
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
  /** For a scratch folder that goes whole: its largest entries. */
  largest?: string[];
  /** When its retention ends. */
  dueAt?: string;
  /** Whether removing it would skip the trash. */
  forGood: boolean;
  /** Changes when the item does, so that a confirmation covers only what was shown. */
  version: string;
}

/** An item, with what a cleanup needs to remove it. */
export interface Candidate {
  item: Item;
  /** The entry that it was judged by. What is in a scratch folder has none. */
  entry?: Entry;
  /** The sessions that it belongs to. */
  owners: string[];
  /** The owners that are over, and get it back from the trash if they resume. */
  returnsTo: string[];
  /**
   * Does the slow part of judging the item again, and returns the rest as a synchronous check, so
   * that nothing in this process can run between that check and the removal.
   */
  prepareLastCheck(): Promise<() => Item>;
}

export const keep = (rule: Rule, reason: string): Decision => ({ action: 'keep', rule, reason });
export const drop = (rule: Rule, reason: string): Decision => ({ action: 'drop', rule, reason });
export const ask = (rule: Rule, reason: string): Decision => ({ action: 'confirm', rule, reason });

export const GONE = drop('gone', 'it no longer exists');
export const IN_USE = keep('in-use', 'a running process is using it');

/** An item that was decided on without being measured. */
export function unmeasured(path: string, category: Category, decision: Decision): Item {
  const unknown = { isFolder: false, ageMs: 0, forGood: false, version: '' };
  return { path, category, size: 0, ...decision, ...unknown };
}

/** The item for a path that could not be examined. A bug is rethrown. */
export function unexaminable(path: string, category: Category, error: unknown): Item {
  rethrowUnexpected(error);
  const reason = fileError('examine', path, error).message;
  return unmeasured(path, category, { action: 'error', rule: 'error', reason });
}

/** The fields that tell people which running session an item is kept for. */
export function describeSession(id?: string, record?: SessionRecord): Pick<Item, 'session'> {
  if (id === undefined || !record) return {};
  const { agent, cwd, lastEventAt } = record;
  return { session: { id, agent, cwd, lastEventAt: new Date(lastEventAt).toISOString() } };
}

/** Whether an item would be removed, with or without confirmation. */
export function isRemovable({ action }: Item): boolean {
  return action === 'remove' || action === 'confirm';
}
