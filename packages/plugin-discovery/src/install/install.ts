import fs from 'node:fs';
import path from 'node:path';
import { configFile, updateConfig } from '@hermes/config';
import { parseOrigin, readReceipt, replacePlugin, withStage } from '@hermes/plugin-fetch';
import { readPluginConfig } from '../catalog/plugin-config';
import { planMoves, writableOptions } from '../catalog/set-enabled';
import { chooseProvider } from '../loader/providers';
import { resolveOptions, type DiscoveryOptions } from '../sources/options';
import { userPluginsFolder } from '../sources/sources';
import { InstallError } from './errors';
import {
  assertOwnFolder,
  findInstalled,
  listInstalled,
  requireUserCopy,
  userCopyOf,
} from './installed';
import { loadProblem, place, type Installed, type Removed } from './place';
import { prepareCopy, prepareLink } from './prepare';

/** The options of `updatePlugin`. */
export interface UpdateOptions extends DiscoveryOptions {
  /** The commit, tag or branch of a git origin. Later updates stay on it. */
  ref?: string;
}

/** The options of `installPlugin`. */
export interface InstallOptions extends UpdateOptions {
  /** Replace an installed plugin, or take over an enabled name. */
  force?: boolean;
  /** Allow a name that is enabled but not installed, as in a config copied from another machine. */
  mayEnable?: boolean;
  /** Link a local folder, so that edits in it take effect. */
  link?: boolean;
}

/**
 * Installs from a folder, `owner/repo`, a git URL, `npm:<spec>` or `<plugin>@<marketplace>`.
 * Runs none of the plugin's code, and enables nothing.
 */
export async function installPlugin(
  origin: string,
  { force = false, link = false, mayEnable = false, ref, ...given }: InstallOptions = {},
): Promise<Installed> {
  const options = resolveOptions(given);
  const parsed = parseOrigin(origin, { ...options, ref });
  // A broken config is reported before anything is fetched.
  await readPluginConfig(options);
  const root = userPluginsFolder(options.home);

  return withStage(root, async (stage) => {
    const prepared = await (link ? prepareLink : prepareCopy)(parsed, stage, options);
    const { name } = prepared;
    const { config, rows } = await listInstalled(options);
    const { enabled = [], disabled = [] } = config;
    const existing = rows.find((entry) => entry.name === name);
    const userCopy = existing && userCopyOf(existing);
    // This name in `enabled` may so far have matched another plugin's folder name.
    const isEnabled =
      existing?.status === 'enabled' || (enabled.includes(name) && !disabled.includes(name));
    if (!force && isEnabled && !(mayEnable && existing?.status === 'missing')) {
      const replaced = existing?.path
        ? `, in place of the ${existing.source} copy in ${existing.path}`
        : '';
      const problem = `"${name}" is enabled, so this plugin would take over that name and run at once${replaced}.`;
      throw new InstallError('takeover', problem, 'Use --force if that is what you want.');
    }
    if (!force && userCopy) {
      throw new InstallError(
        'installed',
        `"${name}" is already in ${userCopy}.`,
        'Update it, or replace it with --force.',
      );
    }
    if (userCopy && fs.statSync(userCopy, { throwIfNoEntry: false })?.isFile()) {
      throw new InstallError(
        'exists',
        `"${name}" is the file ${userCopy}.`,
        'Remove that plugin first.',
      );
    }
    // A provider of another format goes directly into the plugins folder, where its own agent looks for it.
    const target =
      userCopy ??
      path.join(root, prepared.plugin.format === 'native' ? name : prepared.plugin.name);
    if (!userCopy && fs.lstatSync(target, { throwIfNoEntry: false })) {
      throw new InstallError(
        'exists',
        `${target} already exists, and is not this plugin.`,
        'Move it away first.',
      );
    }
    return place(prepared, target, stage, options);
  });
}

/** Fetches an installed plugin again. A version that would not load leaves the old one in place. */
export async function updatePlugin(
  name: string,
  { ref, ...given }: UpdateOptions = {},
): Promise<Installed> {
  const options = resolveOptions(given);
  const { entry } = await findInstalled(name, options);
  const folder = requireUserCopy(entry);
  const origin = readReceipt(folder)?.origin;
  if (origin === undefined) throw noOrigin(folder);

  return withStage(userPluginsFolder(options.home), async (stage) => {
    const parsed = parseOrigin(origin, { cwd: stage, env: options.env, ref });
    const prepared = await prepareCopy(parsed, stage, options);
    if (prepared.name !== entry.name) {
      const problem = `The new version of "${entry.name}" is called "${prepared.name}".`;
      throw new InstallError('renamed', problem, 'Install it as a new plugin.');
    }
    const problem = await loadProblem(prepared.plugin, options);
    if (problem && !(await loadProblem(entry, options))) {
      const summary = `The new version of "${entry.name}" would not load, so the old one stays.`;
      throw new InstallError('would-break', summary, problem);
    }
    return place(prepared, folder, stage, options);
  });
}

/** Takes a plugin out of the user's plugins folder, and its name out of `enabled`. */
export async function removePlugin(name: string, given: DiscoveryOptions = {}): Promise<Removed> {
  const options = writableOptions(given);
  const { entry, rows } = await findInstalled(name, options);
  const target = requireUserCopy(entry);
  const root = userPluginsFolder(options.home);
  return withStage(root, async (stage) => {
    assertOwnFolder(target, root);
    // Disable it first, so that a copy which it overrides never starts running in its place.
    if (!entry.kind) {
      await updateConfig(options.home, async (config) => {
        const move = { name: entry.name, outOf: 'enabled' } as const;
        return (await planMoves(config, configFile(options.home), rows, [move])).edits;
      });
    } else if (entry.status === 'enabled') await chooseProvider(entry.kind, undefined, options);
    return { name: entry.name, path: target, keptAt: await replacePlugin({ target, stage }) };
  });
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
