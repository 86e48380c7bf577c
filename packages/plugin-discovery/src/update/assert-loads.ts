import path from 'node:path';
import { whyNotLoading } from '../authoring/doctor';
import { InstallError } from '../install/errors';
import { loadProblem } from '../install/load-problem';
import type { FoundPlugin } from '../sources/found-plugin';
import { isSafeMode, type ResolvedOptions } from '../sources/options';

type Versions = [old: FoundPlugin | undefined, next: FoundPlugin];

/** Throws if the new version's manifest, settings or files show that it would not load, while the old one's do not. */
export function assertLooksLoadable(name: string, versions: Versions, options: ResolvedOptions) {
  // The old version's `config` would refuse a key that only the new one has, so messages name the file.
  const byHand = { ...options, commandName: undefined };
  return assertNoWorse(name, versions, (plugin) => loadProblem(plugin, name, byHand));
}

/** Like {@link assertLooksLoadable}, but loads each version, as `doctor` does. Call it only for code that the user has agreed to run. */
export async function assertLoads(name: string, versions: Versions, options: ResolvedOptions) {
  if (!isSafeMode(options))
    await assertNoWorse(name, versions, (plugin) => whyNotLoading(plugin.path, options));
}

async function assertNoWorse(
  name: string,
  [old, next]: Versions,
  problemOf: (plugin: FoundPlugin) => Promise<string | undefined>,
): Promise<void> {
  const problem = old && (await problemOf(next));
  if (!problem || (await problemOf(old))) return;
  const summary = `The new version of "${name}" would not load, so the old one stays.`;
  throw new InstallError('would-break', summary, problem.replaceAll(next.path + path.sep, ''));
}
