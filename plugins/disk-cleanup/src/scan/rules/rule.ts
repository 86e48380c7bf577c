// A rule splits one kind of thing into items, and says of each whether it may be removed.
import type { AgentInfo } from '@hermes/agents';
import type { Environment } from '@hermes/plugin-api';
import { unsavedWorkIn } from '../../guard/git-work';
import type { OpenFiles } from '../../guard/open-files';
import type { Contents } from '../meter';

export interface Judgement {
  /** `choice` goes only if a person picks it, and `keep` never. */
  verdict: 'safe' | 'choice' | 'keep';
  reason: string;
}

/** What is removed, and restored, as one. */
export interface Unit {
  path: string;
  /** What goes with it, such as a database's side files. */
  parts?: string[];
  ignoresAgeOfParts?: boolean;
  /** The folders in it that are units too, and are offered only if it must stay. */
  inner?: Unit[];
  /** Runs when the unit is offered, and again just before its removal. */
  judge(contents: Contents, outer?: Contents): Judgement;
  /** Just before its removal: whether the facts that made it a unit have changed. */
  hasChanged?(): boolean;
  /** Tells the agent that the unit is gone. Returns a warning if that failed. */
  afterRemoval?: () => Promise<string | undefined>;
}

export interface RuleContext {
  agent: AgentInfo;
  env: Environment;
  openFiles: OpenFiles;
  /** What has not changed for this many days is old. */
  days: number;
  isOld: (contents: Contents) => boolean;
}

/** `paths` are those that the row's `items` pattern matches. */
export type Rule = (paths: string[], context: RuleContext) => Unit[];

export const safe = (reason: string): Judgement => ({ verdict: 'safe', reason });
export const choice = (reason: string): Judgement => ({ verdict: 'choice', reason });
export const keep = (reason: string): Judgement => ({ verdict: 'keep', reason });

export const IN_USE = keep('a running process is using it');

export function describeAge(contents: Contents, context: RuleContext): string {
  if (context.days === 0) return 'old enough for --older-than 0';
  const period = context.days === 1 ? 'day' : `${context.days} days`;
  return context.isOld(contents)
    ? `unchanged in the last ${period}`
    : `changed in the last ${period}`;
}

export function onlyByChoice(contents: Contents, context: RuleContext): Judgement {
  return choice(`it cannot be made again; ${describeAge(contents, context)}`);
}

export function safeIfOld(contents: Contents, context: RuleContext): Judgement {
  return (context.isOld(contents) ? safe : choice)(describeAge(contents, context));
}

/** Keeps a folder in which some git repository has unsaved work. */
export function keepUnsavedWork(
  folder: string,
  { repositories }: Contents,
  env: Environment,
): Judgement | undefined {
  for (const repository of repositories) {
    const work = unsavedWorkIn(repository, env);
    if (work) return keep(repository === folder ? `it ${work}` : `${repository} ${work}`);
  }
  return undefined;
}
