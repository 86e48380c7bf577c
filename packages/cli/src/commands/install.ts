import path from 'node:path';
import { envFile, resolveHome } from '@hermes/config';
import { installPlugin, MarketplaceError, removePlugin } from '@hermes/plugin-discovery/manage';
import { print, printMessage, renderTable } from '@hermes/terminal';
import { report, showProgress, versionOf } from './changes';
import { changeEnabled } from './enable';
import { commandLine, type CliHost } from './host';
import { pin, unpin } from './project';
import { choose } from './providers';

interface InstallFlags {
  ref?: string;
  force?: boolean;
  link?: boolean;
  enable?: boolean;
  project?: boolean;
  yes?: boolean;
}

export async function install(
  host: CliHost,
  origin: string,
  { enable, project, yes, ...flags }: InstallFlags,
): Promise<number> {
  if (!flags.link) showProgress('Fetching');
  let installed;
  try {
    if (project) return await pin(host, origin, { ...flags, yes });
    installed = await installPlugin(origin, { ...host, ...flags, mayEnable: enable });
  } catch (error) {
    if (!(error instanceof MarketplaceError)) throw error;
    const rows = error.plugins.map(({ name, description }) => ({ cells: [name, description] }));
    print(renderTable(['Name', 'Description'], rows, 1));
    printMessage(`\n${error.message}`);
    return (enable ?? project) ? 1 : 0;
  }

  const { name, provider, dependencies = [] } = installed;
  report(
    `${flags.link ? 'Linked' : 'Installed'} ${name}${versionOf(installed, ' ')} in ${installed.path}.`,
    installed,
  );
  for (const each of dependencies)
    report(`Installed ${each.name}${versionOf(each, ' ')}, which it needs, in ${each.path}.`, each);
  const off = [...dependencies, installed].filter((each) => !each.enabled).map((each) => each.name);
  if (off.length === 0) printMessage('That name is enabled, so it runs from now on.');
  else if (enable && provider) await choose(host, provider, path.posix.basename(name));
  else if (enable) await changeEnabled(host, Object.fromEntries(off.map((each) => [each, true])));
  else {
    const turnOn = provider ? ['plugins'] : ['plugins', 'enable', ...off];
    const lines = [commandLine(host, 'plugins', 'info', name), commandLine(host, ...turnOn)];
    printMessage(
      `It is off. See what it runs, and ${provider ? 'choose it' : 'turn it on'}:\n  ${lines.join('\n  ')}`,
    );
  }
  return 0;
}

export async function remove(
  host: CliHost,
  name: string,
  flags: { project?: boolean },
): Promise<void> {
  if (flags.project) return unpin(host, name);
  const removed = await removePlugin(name, host);
  report(`Removed ${removed.name} from ${path.dirname(removed.path)}.`, removed);
  const { keptSecrets = [] } = removed;
  if (keptSecrets.length === 0) return;
  const file = envFile(resolveHome(host));
  printMessage(
    `Its secrets stay in ${file}. If nothing else needs them, delete these there: ${keptSecrets.join(', ')}`,
  );
}
