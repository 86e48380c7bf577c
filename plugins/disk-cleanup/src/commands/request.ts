import type { CommandInvocation, Environment } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import type { Problem } from '../trash/purge';
import type { Arguments, Syntax } from './arguments';
import type { View } from './view';

/** One run of a command. */
export interface Request extends Arguments, Pick<CommandInvocation, 'cwd' | 'ui' | 'signal'> {
  cleaner: Cleaner;
  env: Environment;
  view: View;
  /** Gives a typed path in a form that no longer depends on the working folder. */
  absolute: (word: string) => string;
  /** Throws a usage error, which ends with the suggestion or else the command's usage. */
  misuse: (problem: string, suggestion?: string) => never;
}

/** A command's result: the data for `--json`, and the text for people. */
export interface Answer {
  data: { warnings: string[]; errors?: Problem[]; complete?: boolean };
  text: () => string;
}

export interface Command extends Syntax {
  run(request: Request): Promise<Answer>;
}

export function answer<Data extends Answer['data']>(
  data: Data,
  text: (data: Data) => string,
): Answer {
  return { data, text: () => text(data) };
}
