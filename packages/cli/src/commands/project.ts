// `sync`, and `install`, `update` and `remove` with --project.
import {
  pinPlugin,
  syncProject,
  unpinPlugin,
  updatePins,
  type ProjectResult,
} from '@hermes/plugin-discovery/manage';
import { printLine, printWarning } from '@hermes/terminal';
import { confirmChanges, showProgress } from './changes';
import { commandLine, type CliHost } from './host';

interface Flags {
  ref?: string;
  force?: boolean;
  yes?: boolean;
}

function optionsOf(host: CliHost, { ref, force, yes }: Flags) {
  return { ...host, ref, force, confirm: confirmChanges('Trust this in the project?', yes) };
}

export async function sync(host: CliHost, flags: Flags): Promise<void> {
  showProgress('Checking');
  const { root, changes, warnings } = await syncProject(optionsOf(host, flags));
  printLine(
    changes.length > 0
      ? `Trusted for ${root} and the folders below it.`
      : `The plugins of ${root} are in sync.`,
  );
  warnings.forEach(printWarning);
}

export async function pin(host: CliHost, source: string, flags: Flags): Promise<number> {
  return reportPins(host, 'Pinned', await pinPlugin(source, optionsOf(host, flags)));
}

export async function updateProject(
  host: CliHost,
  name: string | undefined,
  flags: Flags,
): Promise<number> {
  return reportPins(host, 'Updated', await updatePins(name, optionsOf(host, flags)));
}

export async function unpin(host: CliHost, name: string): Promise<void> {
  reportPins(host, 'Removed', await unpinPlugin(name, host));
}

function reportPins(
  host: CliHost,
  verb: string,
  { pinsFile, changes, warnings }: ProjectResult,
): number {
  if (changes.length === 0) printLine(`${pinsFile} is up to date.`);
  else {
    printLine(`${verb} ${changes.map(({ name }) => name).join(', ')} in ${pinsFile}.`);
    printLine(
      `Commit that file. Others who have this tool then run: ${commandLine(host, 'plugins', 'sync')}`,
    );
  }
  warnings.forEach(printWarning);
  return 0;
}
