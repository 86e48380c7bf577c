import path from 'node:path';
import {
  installPlugin,
  MarketplaceError,
  removePlugin,
  updatePlugin,
  type Installed,
  type Removed,
} from '@hermes/plugin-discovery/manage';
import { print, printLine, printMessage, printWarning, renderTable } from '@hermes/terminal';
import { changeEnabled } from './enable';
import { commandLine, type CliHost } from './host';
import { choose } from './providers';

interface InstallFlags {
  ref?: string;
  force?: boolean;
  link?: boolean;
  enable?: boolean;
}

export async function install(
  host: CliHost,
  origin: string,
  { enable, ...flags }: InstallFlags,
): Promise<number> {
  showFetching();
  let installed;
  try {
    installed = await installPlugin(origin, { ...host, ...flags, mayEnable: enable });
  } catch (error) {
    if (!(error instanceof MarketplaceError)) throw error;
    const rows = error.plugins.map(({ name, description }) => ({ cells: [name, description] }));
    print(renderTable(['Name', 'Description'], rows, 1));
    printMessage(`\n${error.message}`);
    return enable ? 1 : 0;
  }

  const { name, provider } = installed;
  report(
    `${flags.link ? 'Linked' : 'Installed'} ${name}${versionOf(installed, ' ')} in ${installed.path}.`,
    installed,
  );
  if (installed.enabled) printMessage('That name is enabled, so it runs from now on.');
  else if (enable && provider) await choose(host, provider, path.posix.basename(name));
  else if (enable) await changeEnabled(host, { [name]: true });
  else {
    const turnOn = provider ? ['plugins'] : ['plugins', 'enable', name];
    const lines = [commandLine(host, 'plugins', 'info', name), commandLine(host, ...turnOn)];
    printMessage(
      `It is off. See what it runs, and ${provider ? 'choose it' : 'turn it on'}:\n  ${lines.join('\n  ')}`,
    );
  }
  return 0;
}

export async function update(host: CliHost, name: string, flags: { ref?: string }): Promise<void> {
  showFetching();
  const updated = await updatePlugin(name, { ...host, ...flags });
  report(`Updated ${updated.name}${versionOf(updated, ' to ')}.`, updated);
}

export async function remove(host: CliHost, name: string): Promise<void> {
  const removed = await removePlugin(name, host);
  report(`Removed ${removed.name} from ${path.dirname(removed.path)}.`, removed);
}

function showFetching(): void {
  if (process.stderr.isTTY) printMessage('Fetching…');
}

function versionOf({ version, commit }: Installed, lead: string): string {
  const isCommit = version.length >= 7 && commit?.startsWith(version);
  const text = [version, commit && !isCommit && `(commit ${commit.slice(0, 7)})`]
    .filter(Boolean)
    .join(' ');
  return text && lead + text;
}

function report(result: string, { keptAt, warnings = [] }: Removed & Partial<Installed>): void {
  printLine(result);
  warnings.forEach(printWarning);
  if (keptAt) printMessage(`The old files may be the only copy, so they are kept in ${keptAt}.`);
}
