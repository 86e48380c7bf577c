import path from 'node:path';
import type { CommandInvocation, CommandResult, Environment } from '@hermes/plugin-api';
import { paragraphs } from '@hermes/system';
import { formatJson } from '@hermes/terminal';
import type { Command } from 'commander';
import type { Cleaner } from '../cleaner';
import type { Problem } from '../trash/purge';
import { View } from './view';

const REDRAW_MS = 100;

/** One run of a command. `Flags` are those that it takes besides `--all` and `--json`. */
export type Request<Flags = object> = ReturnType<typeof createRequest<Flags>>;

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- commander does not type its options
export function createRequest<Flags>(
  command: Command,
  cleaner: Cleaner,
  { cwd, ui, signal, invokedAs }: Omit<CommandInvocation, 'raw'>,
  env: Environment,
) {
  const flags = command.optsWithGlobals<Flags & { all?: boolean; json?: boolean }>();
  const view = new View({ invokedAs, ui }, env, flags);
  return {
    cleaner,
    env,
    view,
    cwd,
    ui,
    signal,
    flags,
    operands: command.processedArgs.flat().filter((word) => typeof word === 'string'),

    /** Returns a typed path in a form that no longer depends on the working folder. */
    absolute: (word: string) =>
      path.isAbsolute(word) || /^~(\/|$)/.test(word) ? word : cwd + path.sep + word,

    /** Throws a usage error, which ends with the command's usage. */
    usageError: (message: string) => command.error(message),

    /** The result of the command: its data with `--json`, and otherwise the text that `render` makes. */
    respond: (
      data: { warnings: string[]; errors?: Problem[]; complete?: boolean },
      render: () => string,
    ): CommandResult => {
      const warnings = view.list('Warnings:', data.warnings, (warning) => view.text(warning));
      const text = flags.json ? formatJson(data) : paragraphs(render(), warnings);
      return data.errors?.length || data.complete === false
        ? { ok: false, text, failure: 'report' }
        : { ok: true, text };
    },

    /** Runs `work` under a progress line, where there is a terminal. `show` is cheap, so call it freely. */
    withProgress: async <Result>(
      title: string,
      work: (show: (describe: () => string) => void) => Promise<Result>,
    ): Promise<Result> => {
      if (!ui) return work(() => undefined);
      const startedAt = Date.now();
      const line = ui.progress(`${title}…`);
      let describe = () => `${title}…`;
      const timer = setInterval(() => {
        const seconds = Math.floor((Date.now() - startedAt) / 1000);
        line.update(seconds > 0 ? `${describe()} (${seconds} s)` : describe());
      }, REDRAW_MS);
      try {
        return await work((latest) => (describe = latest));
      } finally {
        clearInterval(timer);
        line.stop();
      }
    },
  };
}
