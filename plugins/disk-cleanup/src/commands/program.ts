// The commands that the binary and the slash command share, in the order of the help.
import type { CommandResult } from '@hermes/plugin-api';
import { InvalidArgumentError, type Command } from 'commander';
import { deep, dryRun, quick } from './cleanups';
import { explain } from './explain';
import type { Request } from './request';
import { restore } from './restore';
import { scan } from './scan';
import { status } from './status';
import { forget, track } from './tracking';
import { trash } from './trash';

/** Turns a command's handler into an action for commander. */
export type Action = <Flags>(
  handler: (request: Request<Flags>) => Promise<CommandResult>,
) => (this: Command) => Promise<void>;

/** Adds a command, whose own help repeats the summary and then has the details. */
export function addCommand(
  program: Command,
  usage: string,
  summary: string,
  details = '',
): Command {
  return program.command(usage).summary(summary).description(`${summary}. ${details}`.trim());
}

/** Checks an option's value. commander would accept an empty one, or take the next option for it. */
export function parseValue(value: string): string {
  if (value !== '' && !value.startsWith('-')) return value;
  throw new InvalidArgumentError('The option needs a value. Write ./ before a name like -x.');
}

export function addSharedCommands(program: Command, action: Action): void {
  addCommand(
    program,
    'scan',
    'Show where agents have put your disk space',
    'It measures the homes, temp folders and worktrees of Hermes, Claude Code, Codex, Gemini CLI, Copilot CLI, OpenCode and pi, and says what is safe to remove. It only reads.',
  ).action(action(scan));
  addCommand(program, 'status', 'Show what is tracked, and the size of the trash')
    .option('--usage', "Show where all of the Hermes home's space goes")
    .action(action(status));
  addCleanupCommands(program, action);
  addTrashCommands(program, action);
  addPathCommands(program, action);
}

function addCleanupCommands(program: Command, action: Action): void {
  const add = (usage: string, summary: string, details: string) =>
    addCommand(program, usage, summary, details)
      .option('--permanent', 'Delete permanently, and skip the trash')
      .option('--all-sessions', 'Also take the files of sessions that are still running');

  add('dry-run', 'Show what quick would remove, and what is kept and why', 'It changes nothing.')
    // This is how the Python original spells it.
    .alias('dry_run')
    .action(action(dryRun));
  add(
    'quick',
    'Clean up what is safe to remove, now',
    'It moves to the trash the throw-away files of sessions that are over, and tracked files that are past their time. It also removes empty folders, and what has expired in the trash.',
  )
    .option('--dry-run', 'Only show what it would do')
    .action(action(quick));
  add(
    'deep [path...]',
    'Run quick, then ask about what needs your confirmation',
    'That is large files, old research, unused browser profiles, and what was kept in scratch folders. A terminal gets a checklist. Elsewhere it prints the command that removes them.',
  )
    .usage('[options] [--confirm <path>...]')
    .option('--confirm', 'Remove the paths that follow, if they still qualify')
    .action(action(deep));
}

function addTrashCommands(program: Command, action: Action): void {
  addCommand(
    program,
    'trash [list|empty]',
    'List the trash, or empty it permanently',
    'The list shows, in local time, when each item was removed and when it expires. On a terminal, "trash empty" asks first.',
  )
    .option('--yes', 'Empty it without asking')
    .option('--cleanup <id>', 'Empty only what this cleanup moved to the trash', parseValue)
    .option('--copies', 'Empty only the lasting copies of what was in a temp folder')
    .action(action(trash));
  addCommand(
    program,
    'restore [name...]',
    'Bring items back from the trash',
    "A bare name will do if only one item has it. A folder's path brings back all that was in it. Nothing is ever overwritten, and what comes back is left alone from then on, though free may offer it again.",
  )
    .usage('[options] (<name or path>... | --cleanup <id> | --last)')
    .option('--cleanup <id>', 'All that this cleanup moved to the trash', parseValue)
    .option('--last', 'All that the last cleanup moved to the trash')
    .option('--to <folder>', 'Put them in this folder, not where they were', parseValue)
    .action(action(restore));
}

function addPathCommands(program: Command, action: Action): void {
  addCommand(
    program,
    'explain <path>',
    'Say whether a path will be removed, when and why',
    'It changes nothing, and the path need not exist.',
  ).action(action(explain));
  addCommand(
    program,
    'track <path> <category>',
    'Track a file or a folder by hand',
    'The category says when it goes: test at the next cleanup; temp and cron-output after their time; research and chrome-profile after their time, if you confirm; download and other only when large, if you confirm.',
  ).action(action(track));
  addCommand(
    program,
    'forget <path>',
    'Stop tracking a path, and leave it alone from now on',
    'That covers all that is in it, until it is gone or you track it by hand.',
  ).action(action(forget));
}
