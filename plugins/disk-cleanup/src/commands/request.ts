import type { CommandInvocation, CommandResult, Environment } from '@hermes/plugin-api';
import { formatJson } from '@hermes/terminal';
import type { Cleaner } from '../cleaner';
import type { Problem } from '../trash/purge';
import { paragraphs, type View } from './view';

/** The flags that every command takes. */
export interface CommonFlags {
  all?: boolean;
  json?: boolean;
}

/** One run of a command. */
export interface Request<Flags = object> extends Pick<CommandInvocation, 'cwd' | 'ui' | 'signal'> {
  cleaner: Cleaner;
  env: Environment;
  view: View;
  flags: CommonFlags & Flags;
  operands: string[];
  /** Returns a typed path in a form that no longer depends on the working folder. */
  absolute: (word: string) => string;
  /** Throws a usage error, which ends with the command's usage. */
  usageError: (message: string) => never;
}

/** The result of a command: its data with `--json`, and otherwise the text that `render` makes. */
export function respond(
  { flags, view }: Request,
  data: { warnings: string[]; errors?: Problem[]; complete?: boolean },
  render: () => string,
): CommandResult {
  const warnings = view.list('Warnings:', data.warnings, (warning) => view.text(warning));
  const text = flags.json ? formatJson(data) : paragraphs(render(), warnings);
  return data.errors?.length || data.complete === false
    ? { ok: false, text, failure: 'report' }
    : { ok: true, text };
}
