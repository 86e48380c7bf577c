import { isHermesError } from '@hermes/plugin-api';
import { listUpdatable, updatePlugin } from '@hermes/plugin-discovery/manage';
import { printLine, printWarning } from '@hermes/terminal';
import { CliError } from '../errors';
import { confirmChanges, report, showDifferences, showProgress, versionOf } from './changes';
import type { CliHost } from './host';
import { updateProject } from './project';

export interface UpdateFlags {
  ref?: string;
  project?: boolean;
  yes?: boolean;
}

export async function update(
  host: CliHost,
  name: string | undefined,
  flags: UpdateFlags,
): Promise<number> {
  if (name === undefined && flags.ref !== undefined)
    throw new CliError('usage', '--ref is for one plugin.', 'Name that plugin.');
  showProgress('Checking');
  if (flags.project) return updateProject(host, name, flags);
  if (name === undefined) return updateAll(host, flags);
  await updateOne(host, name, flags);
  return 0;
}

/** One plugin's failure stops no other's update. */
async function updateAll(host: CliHost, flags: UpdateFlags): Promise<number> {
  const names = await listUpdatable(host);
  if (names.length === 0)
    printLine('No plugin of yours was installed from a source, so there is nothing to update.');
  let exitCode = 0;
  for (const name of names) {
    try {
      await updateOne(host, name, flags);
    } catch (error) {
      if (!isHermesError(error)) throw error;
      printWarning(`${name} was not updated. ${error.message}`);
      exitCode = 1;
    }
  }
  return exitCode;
}

async function updateOne(host: CliHost, name: string, { ref, yes }: UpdateFlags): Promise<void> {
  const confirm = confirmChanges(`Let ${name} run what it gains?`, yes);
  const updated = await updatePlugin(name, { ...host, ref, confirm });
  const { files, gainsCode } = updated.change;
  report(
    files.length > 0
      ? `Updated ${updated.name}${versionOf(updated, ' to ')}.`
      : `${updated.name}${versionOf(updated, ' ')} is up to date.`,
    updated,
  );
  if (!gainsCode) showDifferences(updated.change);
}
