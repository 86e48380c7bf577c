// How installs, updates and syncs show what changes, and ask about it.
import type { Installed, PluginChange, Removed } from '@hermes/plugin-discovery/manage';
import { count, someOf } from '@hermes/system';
import { confirm, isInteractive, printLine, printMessage, printWarning } from '@hermes/terminal';
import { CliError } from '../errors';

interface Version {
  version: string;
  commit?: string;
}

/** Tells a person at a terminal that a wait may follow. */
export function showProgress(activity: 'Fetching' | 'Checking'): void {
  if (process.stderr.isTTY) printMessage(`${activity}…`);
}

export function versionOf({ version, commit }: Version, lead: string): string {
  const isCommit = version.length >= 7 && commit?.startsWith(version);
  const text = [version, commit && !isCommit && `(commit ${commit.slice(0, 7)})`]
    .filter(Boolean)
    .join(' ');
  return text && lead + text;
}

export function report(
  result: string,
  { keptAt, warnings = [] }: Removed & Partial<Installed>,
): void {
  printLine(result);
  warnings.forEach(printWarning);
  if (keptAt) printMessage(`The old files may be the only copy, so they are kept in ${keptAt}.`);
}

/** The parts that a plugin gains and loses, and its files that differ. */
export function showDifferences({ from, to, added, removed, files }: PluginChange): void {
  for (const line of added) printLine(line, '  + ');
  for (const line of to ? removed : []) printLine(line, '  - ');
  if (from && to && files.length > 0)
    printLine(`${count(files.length, 'file')} changed: ${someOf(files)}`, '  ');
}

/** Shows changes and asks about them. Where nobody can be asked, only `yes` agrees. */
export function confirmChanges(question: string, yes = false) {
  return async (changes: PluginChange[]): Promise<boolean> => {
    for (const change of changes) {
      const { name, from, to } = change;
      if (!to) printLine(`${name} goes.`);
      else if (from)
        printLine(
          `${name}${versionOf(from, ' ')} becomes${versionOf(to, ' ') || ' a new version'}, from ${to.source}:`,
        );
      else printLine(`${name}${versionOf(to, ' ')} is new, from ${to.source}:`);
      showDifferences(change);
    }
    if (yes) return true;
    if (isInteractive()) return (await confirm(question)) === true;
    const problem = 'Nothing was changed, as there is no terminal to ask on.';
    throw new CliError('not-confirmed', problem, 'Read the list above, and add --yes to agree.');
  };
}
