// The shape of a row in the table of places, and the phrases that rows share.
import type { RuleName } from './rules';

/** `project` stands for each folder that an agent is known to have worked in. */
export type Base = 'home' | 'temp' | 'cache' | 'data' | 'project';

/** What is known of one kind of thing that an agent keeps. */
export interface Facts {
  what: string;
  /** Whether the agent removes it by itself. */
  pruned: 'yes' | 'partly' | 'no' | 'unknown';
  /** `pruned`, as a sentence. */
  pruning: string;
  /** `safe` means that `free` can tell by itself which items are safe to remove. */
  verdict: 'safe' | 'choice' | 'keep';
  /** What removing it costs, or why it must stay. */
  advice: string;
  /** The agent's command that frees the space. */
  command?: string;
  /** The cleaner's command that does, without the program's name. */
  ownCommand?: string;
}

export interface Place extends Facts {
  /** Default: `home`. */
  base?: Base;
  /** Below the base. `*` stands for any part of one name, and `.` for the base itself. */
  paths: string[];
  /** Without it, `free` never offers this kind. */
  removal?: {
    rule: RuleName;
    /** The things to remove, below each of `paths`. `**` stands for each file at any depth. */
    items: string;
  };
}

export const pruned = (pruning: string) => ({ pruned: 'yes', pruning }) as const;
export const partly = (pruning: string) => ({ pruned: 'partly', pruning }) as const;
export const BY_AGE = pruned('Pruned by age.');
export const NEVER = { pruned: 'no', pruning: 'Never pruned.' } as const;
export const UNKNOWN = { pruned: 'unknown', pruning: 'Not known to be pruned.' } as const;

export const safe = (advice: string, rule: RuleName, items: string) =>
  ({ verdict: 'safe', advice, removal: { rule, items } }) as const;
export const choice = (advice: string, items: string, rule: RuleName = 'history') =>
  ({ verdict: 'choice', advice, removal: { rule, items } }) as const;
/** The user's choice, which only another command can carry out. */
export const byCommand = (advice: string, how: Pick<Facts, 'command' | 'ownCommand'>) =>
  ({ verdict: 'choice', advice, ...how }) as const;
export const keep = (advice: string) => ({ verdict: 'keep', advice }) as const;
