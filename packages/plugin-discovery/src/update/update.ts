import fs from 'node:fs';
import path from 'node:path';
import type { HookTable } from '@hermes/plugin-api';
import { parseOrigin, readReceipt, withStage } from '@hermes/plugin-fetch';
import { InstallError } from '../install/errors';
import { findInstalled, listInstalled, requireUserCopy, userCopiesOf } from '../install/installed';
import { place, type Installed } from '../install/place';
import { prepareCopy, type Prepared } from '../install/prepare';
import { readPluginFolder } from '../sources/folders';
import { resolveOptions, type DiscoveryOptions } from '../sources/options';
import { userPluginsFolder } from '../sources/sources';
import { assertLoads, assertLooksLoadable } from './assert-loads';
import { describeChange, requireConsent, type Confirm, type PluginChange } from './changes';

/** The options of `updatePlugin`. */
export interface UpdateOptions extends DiscoveryOptions {
  /** The commit, tag or branch of a git origin. Later updates stay on it. */
  ref?: string;
  /** Asked before a plugin gains a hook, a server or other code. Without it, such an update is refused. */
  confirm?: Confirm;
  /** The host's own hooks, which the new version may use. */
  hooks?: HookTable;
}

/** A plugin that was updated. */
export interface Updated extends Installed {
  change: PluginChange;
}

/**
 * Fetches an installed plugin again. A version that would not load leaves the old one in place.
 * To tell, the new version of an enabled plugin is loaded once.
 */
export async function updatePlugin(
  name: string,
  { ref, confirm, ...given }: UpdateOptions = {},
): Promise<Updated> {
  const options = resolveOptions(given);
  // Another command may replace or remove the plugin while this one waits for the lock.
  return withStage(userPluginsFolder(options.home), async (stage) => {
    const { entry } = await findInstalled(name, options);
    const folder = requireUserCopy(entry);
    const origin = readReceipt(folder)?.origin;
    if (origin === undefined) throw noOrigin(folder);
    const parsed = parseOrigin(origin, { cwd: stage, env: options.env, ref });
    const prepared = await prepareCopy(parsed, stage, options);
    assertSameName(entry.name, prepared);

    const old = await readPluginFolder(folder, options);
    await assertLooksLoadable(entry.name, [old, prepared.plugin], options);
    const change = await describeChange(entry.name, [old, prepared.plugin], options);
    if (change.gainsCode) await requireConsent([change], confirm);
    const isRunning = entry.status === 'enabled' && entry.path === folder;
    if (isRunning && change.files.length > 0)
      await assertLoads(entry.name, [old, prepared.plugin], options);
    return { ...(await place(prepared, folder, stage, options)), change };
  });
}

/** The names of the plugins in the user's folder that have a source to update from. */
export async function listUpdatable(given: DiscoveryOptions = {}): Promise<string[]> {
  const { rows } = await listInstalled(resolveOptions(given));
  return rows.filter((entry) => userCopiesOf(entry).some(readReceipt)).map(({ name }) => name);
}

export function assertSameName(name: string, prepared: Prepared): void {
  if (prepared.name === name) return;
  const problem = `The new version of "${name}" is called "${prepared.name}".`;
  throw new InstallError('renamed', problem, 'Install it as a new plugin.');
}

function noOrigin(folder: string): Error {
  const refuse = (cause: string, nextStep: string) =>
    new InstallError('no-origin', `${folder} ${cause}.`, nextStep);
  if (fs.lstatSync(folder).isSymbolicLink())
    return refuse(`is a link to ${fs.readlinkSync(folder)}`, 'Update that folder.');
  if (fs.existsSync(path.join(folder, '.git')))
    return refuse('is a git clone', 'Run "git pull" in it.');
  return refuse('has no record of where it came from', 'Install it again with --force.');
}
